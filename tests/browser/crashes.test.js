import assert from "node:assert/strict";
import { browserTest, library, play, read, reload, site, until } from "../support/site.js";
import {
  BOARD_PAGE,
  assertKept,
  newGame,
  noteProblems,
  problems,
  silenceDatabase,
  untilStored,
  untilTold,
} from "../support/storage.js";

browserTest("`ready`, play and saving wait for no database", async ({ open, context }) => {
  const first = await open(BOARD_PAGE);
  await play(first, 10);
  await untilStored(first);
  await first.close();
  await context.addInitScript(silenceDatabase);
  for (const [path, moves] of [
    [BOARD_PAGE, 10],
    ["", 15],
  ]) {
    const page = await open(path);
    await page.evaluate(() => game.ready);
    assert.equal(await read(page, "moves"), moves);
    await play(page, 5);
    await reload(page);
    assert.equal(await read(page, "moves"), moves + 5);
    await page.close();
  }
});

/** Leaves `localStorage` as it was at move 10 and the database 30 moves on, as a crash does. */
async function setBack(page, meanwhile) {
  await play(page, 10);
  const early = await page.evaluate(() => ({ ...localStorage }));
  await meanwhile?.();
  await play(page, 30);
  const [record, best] = [await untilStored(page), await read(page, "best")];
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(
    (early) => (localStorage.clear(), void Object.assign(localStorage, early)),
    early,
  );
  await page.close();
  return { record, best };
}

browserTest("the longer line reopens, and the player is told", async ({ open, context }) => {
  await noteProblems(context);
  const { record, best } = await setBack(await open(BOARD_PAGE));
  const page = await open(BOARD_PAGE);
  await untilTold(page, "restored");
  assert.deepEqual([await read(page, "record"), await read(page, "best")], [record, best]);
  await assertKept(page, [record]);
  await reload(page);
  await assertKept(page, [record]);
  assert.deepEqual(await problems(page), []);
});

browserTest("moves made before the library answers lose no line", async ({ open, context }) => {
  const { record } = await setBack(await open(BOARD_PAGE));
  await context.addInitScript(() => {
    const playAtOnce = ({ target }) =>
      queueMicrotask(() => {
        ["up", "left", "up", "left"].forEach((direction) => target.move(direction));
        window.played = target.record;
      });
    addEventListener("game-change", playAtOnce, { once: true });
  });
  const page = await open(BOARD_PAGE);
  await assertKept(page, [record, await page.evaluate(() => window.played)]);
});

browserTest("a new game reopens, where `localStorage` names the one before", async ({ open }) => {
  const first = await open(BOARD_PAGE);
  const { record } = await setBack(first, () => play(first, 5).then(() => newGame(first)));
  const page = await open(BOARD_PAGE);
  await until(page, (record) => game.record === record, record);
  assert.equal((await library(page, "games")).length, 2);
});
