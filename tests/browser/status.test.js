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

const style = (page, selector, name) =>
  page.locator(selector).evaluate((each, name) => getComputedStyle(each)[name], name);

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
  await page.getByRole("button", { name: "Redo", disabled: false }).waitFor();
  assert.deepEqual(await places(page), before);
});

browserTest("the instruction outlasts an undo on a first game's second move", async ({ open }) => {
  const page = await open();
  await play(page, 2);
  await click(page, "Undo");
  assert.deepEqual(await read(page, "aids"), ["undo"]);
  assert.equal(await line(page), "Use the arrow keys to join equal tiles. Make 2048!");
});

browserTest("the way back to the last game has the line to itself", PHONE, async ({ open }) => {
  const page = await open();
  await load(page, OPEN_BOARD);
  await click(page, "New game");
  const { takeBack } = await read(page, "labels");
  assert.equal((await page.locator(".status").innerText()).trim(), takeBack);
  assert.equal(await style(page, ".takeBack", "textDecorationLine"), "none");
  // A host that withholds the button keeps the words.
  await setAttributes(page, { controls: "score" });
  assert.match(await page.locator(".status").innerText(), /^Swipe to join/);
});

browserTest("the toolbar is even and calm, with Redo beside Undo", PHONE, async ({ open }) => {
  const page = await open();
  await setAttributes(page, { "direction-buttons": "" });
  const names = [".undo", ".redo", ".hint", ".toolbar .newGame", "#menu"];
  const box = (name) => page.locator(name).boundingBox();
  const boxes = await Promise.all(names.map(box));
  for (const [at, { x, y, width }] of boxes.entries()) {
    assert.ok(y === boxes[0].y && Math.abs(width - boxes[0].width) < 1, names[at]);
    assert.ok(at === 0 || x > boxes[at - 1].x, names[at]);
  }
  const fills = await Promise.all(names.map((name) => style(page, name, "backgroundColor")));
  assert.equal(new Set(fills).size, 1);
  assert.ok((await style(page, ".undo", "opacity")) < 0.6);
  const [board, pad] = await Promise.all([".board-grid", ".pad"].map(box));
  const gap = pad.y - board.y - board.height;
  assert.ok(gap > 0 && gap < 16, `${gap} px from the board to the direction buttons`);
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
