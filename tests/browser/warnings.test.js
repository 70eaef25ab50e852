import assert from "node:assert/strict";
import { Game } from "game-2048-element/engine";
import { CIRCLE } from "../../benches/games.js";
import { ENGLISH } from "../support/locales.js";
import {
  browserTest,
  click,
  hostPage,
  load,
  read,
  reload,
  setAttributes,
  until,
  verdictsIn,
} from "../support/site.js";

/** Up opens the corner. */
const TIDY = "0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128";
const { reasonCorner, warningAgain } = ENGLISH.board;

async function tidyBoard(page) {
  await load(page, TIDY);
  await page.evaluate(() => {
    window.warnings = [];
    game.focus();
  });
  await verdictsIn(page);
}

async function openWithWarnings(open, attributes = "") {
  const page = await open(hostPage(`SCRIPT<game-2048 warn ${attributes}></game-2048>`));
  await page.evaluate(() =>
    addEventListener("game-warning", ({ detail }) => window.warnings.push(detail)),
  );
  await tidyBoard(page);
  return page;
}

browserTest(
  "a mistake is held back and explained, and the same move plays it",
  async ({ open }) => {
    const page = await openWithWarnings(open);
    assert.deepEqual(await read(page, "aids"), ["loaded"]);
    await page.keyboard.press("ArrowUp");
    await page.locator(".reason").getByText(reasonCorner).waitFor();
    await page
      .getByRole("status")
      .getByText(`${reasonCorner} ${warningAgain} Row 4, column 1: 1024`)
      .waitFor();
    await page.locator(".warning .mark:nth-child(13)").waitFor();
    const [{ grade, ...detail }] = await page.evaluate(() => window.warnings);
    assert.match(grade, /mistake|blunder/);
    assert.deepEqual(detail, { score: 0, direction: "up", reason: "corner", squares: [12] });
    assert.deepEqual(
      [await read(page, "moves"), await read(page, "aids")],
      [0, ["hint", "loaded"]],
    );

    await page.keyboard.press("ArrowUp");
    assert.equal(await read(page, "moves"), 1);
    assert.equal(await page.locator(".mark, .reason.shown, .note.shown").count(), 0);

    await page.keyboard.press("z");
    await verdictsIn(page);
    await page.keyboard.press("ArrowUp");
    await until(page, () => window.warnings.length === 2);
    assert.equal(await read(page, "moves"), 0);
  },
);

browserTest("the API's move and a strict game are never held back", async ({ open }) => {
  const page = await openWithWarnings(open);
  assert.equal(await page.evaluate(() => game.move("up")), true);
  await tidyBoard(page);
  await setAttributes(page, { strict: "" });
  await page.keyboard.press("ArrowUp");
  assert.deepEqual(
    [await read(page, "moves"), await page.evaluate(() => window.warnings)],
    [1, []],
  );
});

browserTest("a bare board shows the reason too", async ({ open }) => {
  const page = await openWithWarnings(open, 'controls="none"');
  await page.keyboard.press("ArrowUp");
  await page.locator(".note").getByText(reasonCorner).waitFor();
});

browserTest("keys that outrun the coach are all played, in order", async ({ open }) => {
  const page = await openWithWarnings(open);
  // No move is a mistake on so empty a board.
  const expected = new Game({ size: 8, seed: 1 });
  const keys = Array.from({ length: 24 }, (_, at) => CIRCLE[((at * at + at / 2) % 4) | 0]);
  keys.forEach((direction) => expected.move(direction));
  await page.evaluate((keys) => {
    game.newGame({ size: 8, seed: 1 });
    for (const direction of keys) {
      const key = `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;
      game.shadowRoot.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key, code: key, bubbles: true, composed: true }),
      );
    }
    window.movesAtOnce = game.moves;
  }, keys);
  await until(page, (moves) => game.moves === moves, expected.moves);
  assert.deepEqual(await read(page, "cells"), expected.cells);
  assert.equal(await page.evaluate(() => window.movesAtOnce), 0);
});

browserTest("moves go on while the coach cannot be had", async ({ open, context }) => {
  await context.route("**/coach-weights.js*", (route) => route.abort());
  const page = await open(hostPage("SCRIPT<game-2048 warn></game-2048>"));
  await page.getByRole("alert").getByText("failed or was damaged").waitFor();
  await load(page, TIDY);
  await page.locator(".board-grid").press("ArrowUp");
  assert.equal(await read(page, "moves"), 1);
});

browserTest("the site switches warnings on under Learn, and remembers it", async ({ open }) => {
  const page = await open();
  await click(page, "Warnings");
  await page.getByLabel("Warn me before a mistake").check();
  await click(page, "Close");
  await reload(page);
  await tidyBoard(page);
  await page.keyboard.press("ArrowUp");
  await page.locator(".reason").getByText(reasonCorner).waitFor();
});
