// The line under the board, and the buttons that come and go in it.
import assert from "node:assert/strict";
import { Game } from "game-2048-element/engine";
import {
  OPEN_BOARD,
  PHONE,
  browserTest,
  click,
  hostPage,
  load,
  play,
  read,
  setAttributes,
  until,
} from "../support/site.js";

const line = (page) => page.locator("game-2048 .status-text").textContent();

const places = async (page) =>
  Promise.all(
    [".board-grid", ".toolbar .undo", ".toolbar .hint", ".toolbar .newGame"].map((selector) =>
      page.locator(selector).boundingBox(),
    ),
  );

browserTest("it teaches the keys, then goes and moves nothing", async ({ open }) => {
  const page = await open();
  assert.equal(await line(page), "Use the arrow keys to join equal tiles. Make 2048!");
  const before = await places(page);
  await play(page, 30);
  assert.equal(await line(page), "");
  assert.deepEqual(await places(page), before);
});

browserTest("it teaches a finger to swipe, with the size's own goal", PHONE, async ({ open }) => {
  const page = await open();
  await setAttributes(page, { size: "3" });
  await until(page, () => game.cells.length === 9);
  assert.equal(await line(page), "Swipe to join equal tiles. Make 512!");
});

browserTest("a daily, loaded or assisted game says so", async ({ open }) => {
  const page = await open();
  await play(page, 30);
  await click(page, "Undo");
  assert.match(await line(page), /^Assisted: ranked separately$/);
  await load(page, OPEN_BOARD);
  assert.equal(await line(page), "Loaded game: no best score");
  await page.evaluate(() => game.newGame({ daily: true }));
  const name = () => page.locator("[part=kind]").innerText();
  assert.match(await name(), /^Daily game, \w+ \d+/);
  await page.evaluate(() => game.newGame({ daily: "2025-03-04" }));
  assert.match(await name(), /^Past daily game, Mar 4/);
});

browserTest("Redo and Take back displace no button, even tapped twice", PHONE, async ({ open }) => {
  const page = await open();
  const before = await places(page);
  await play(page, 20);
  await click(page, "New game");
  assert.deepEqual(await places(page), before);
  const { x, y } = await page.getByRole("button", { name: "Back to last game" }).boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 20, y + 20);
  assert.deepEqual([await read(page, "moves"), await read(page, "aids")], [20, []]);
  await click(page, "Undo");
  await page.getByRole("button", { name: "Redo" }).waitFor();
  assert.deepEqual(await places(page), before);
});

browserTest("Undo once too often, or Z held down, swaps no game", async ({ open }) => {
  const page = await open();
  await play(page, 20);
  const seed = async () => Game.parse(await read(page, "record")).seed;
  const displaced = await seed();
  await click(page, "New game");
  await play(page, 2);
  const current = await seed();
  assert.notEqual(current, displaced);
  for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down("z");
  await page.getByRole("button", { name: "Undo", exact: true }).click({ force: true });
  assert.deepEqual([await seed(), await read(page, "moves")], [current, 0]);
});

browserTest("autoplay can be stopped there, and holds a wake lock", async ({ open, context }) => {
  await context.addInitScript(() => {
    window.locks = 0;
    const request = async () => (window.locks++, { release: () => window.locks-- });
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const page = await open(hostPage(`SCRIPT<game-2048 controls="score" autoplay></game-2048>`));
  await until(page, () => game.moves > 0 && window.locks === 1);
  assert.equal(await line(page), "Coach's game: no best score");
  await click(page, "Stop autoplay");
  await until(page, () => !game.autoplay && window.locks === 0);
});
