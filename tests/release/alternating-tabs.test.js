// Each tab moves the moment that it hears of the other's move, through real storage events.
import assert from "node:assert/strict";
import { browserTest, library, shown } from "../support/site.js";
import { BOARD_PAGE, newGame } from "../support/storage.js";

const LONG = { timeout: 600_000, reducedMotion: "reduce" };

browserTest("1,000 moves alternating between two tabs lose none", LONG, async ({ open }) => {
  const first = await open(BOARD_PAGE);
  await newGame(first, { size: 8 });
  const tabs = [first, await open(BOARD_PAGE)];
  const takeTurns = (page, parity) =>
    page.evaluate(
      (parity) =>
        new Promise((resolve) => {
          const turn = () => {
            if (game.moves >= 1000) resolve();
            else if (game.moves % 2 === parity)
              ["left", "down", "right", "up"].some((_, at, ways) =>
                game.move(ways[(game.moves + at) % 4]),
              );
          };
          game.addEventListener("game-change", turn);
          turn();
        }),
      parity,
    );
  await Promise.all(tabs.map(takeTurns));
  assert.deepEqual(await shown(tabs[0]), await shown(tabs[1]));
  assert.deepEqual(
    (await library(first, "games")).map(({ moves }) => moves),
    [1000],
  );
});
