import assert from "node:assert/strict";
import { backupOf } from "../support/backups.js";
import {
  PHONE,
  browserTest,
  click,
  library,
  listen,
  play,
  read,
  reload,
  setAttributes,
  shown,
  until,
} from "../support/site.js";

browserTest(
  "undo and redo work by key and button, across a reload and out of a game over",
  async ({ open }) => {
    const page = await open();
    await play(page, Infinity);
    const [last, end] = [await read(page, "moves"), await shown(page)];
    await click(page, "Undo last move");
    for (const key of ["z", "u", "Control+z"]) await page.keyboard.press(key);
    await reload(page);
    await click(page, "Undo");
    assert.deepEqual([await read(page, "moves"), await read(page, "aids")], [last - 5, ["undo"]]);
    await click(page, "Redo");
    for (const key of ["y", "y", "Control+y", "Control+Shift+Z"]) await page.keyboard.press(key);
    assert.deepEqual([await shown(page), await read(page, "over")], [end, true]);
    // The result stands as it was.
    assert.deepEqual(await read(page, "aids"), []);
    assert.equal((await library(page, "ranking")).unassisted.length, 1);
    assert.equal((await library(page, "stats")).games, 1);
  },
);

browserTest(
  "a new game can be taken back, even when strict, and Space starts none",
  async ({ open }) => {
    const page = await open();
    await setAttributes(page, { strict: "" });
    await play(page, 15);
    const record = await read(page, "record");
    await page.keyboard.press("z");
    assert.equal(await page.getByRole("button", { name: "Undo" }).count(), 0);
    await click(page, "New game");
    const heard = await listen(page);
    await page.keyboard.press("Space");
    assert.deepEqual(await heard(), []);
    await click(page, "Back to last game");
    assert.equal(await read(page, "record"), record);
    await page.keyboard.press("n");
    await page.keyboard.press("z");
    assert.deepEqual(
      [await read(page, "record"), (await library(page, "games")).length],
      [record, 1],
    );
  },
);

browserTest("three columns above 768 px, and the menu at every width", async ({ open }) => {
  const page = await open();
  await page.setViewportSize({ width: 769, height: 700 });
  const lefts = await Promise.all(
    ["#games", "main .board-grid", "#ranking"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(lefts[0].x < lefts[1].x && lefts[1].x < lefts[2].x);
  assert.equal(await page.locator("#menu").isVisible(), true);
  await page.setViewportSize({ width: 768, height: 700 });
  assert.equal(await page.locator("#games").isVisible(), false);
  await click(page, "Ranking");
  await page.getByText("Top scores, 4×4").waitFor();
  await click(page, "Close");
  await click(page, "Menu");
  await click(page, "Board size");
  await click(page, "2×4");
  await reload(page);
  assert.equal((await shown(page)).length, 8);
});

browserTest("listed games resume, replay and delete, and all data clears", async ({ open }) => {
  const page = await open();
  await play(page, Infinity);
  await click(page, "Play again");
  await play(page, 12);
  await click(page, "New game");
  await page.getByRole("button", { name: /^Resume/ }).click();
  await until(page, () => game.moves === 12);
  await page.locator("#ranking li button").first().click();
  await page.getByText(/^Move 0 of/).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^Delete the game/ }).click();
  await click(page, "Delete");
  await page.locator("#ranking li").waitFor({ state: "detached" });
  await click(page, "Your data");
  await click(page, "Clear all data");
  await click(page, "Clear everything");
  await until(page, () => game.moves === 0 && game.best === 0);
  assert.deepEqual(await library(page, "games"), []);
});

browserTest("settings apply at once and persist", PHONE, async ({ open }) => {
  const page = await open();
  await click(page, "Settings");
  const chosen = { Theme: "dark", Palette: "prism", Animation: "none" };
  for (const [name, value] of Object.entries(chosen))
    await page.getByRole("combobox", { name }).selectOption(value);
  for (const box of await page.getByRole("checkbox").all()) await box.click();
  await reload(page);
  const attributes = await page.evaluate(() =>
    Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
  );
  const expected = {
    theme: "dark",
    palette: "prism",
    animation: "none",
    "letter-keys": "off",
    numbers: "",
    "direction-buttons": "",
    timer: "",
    strict: "",
  };
  assert.deepEqual(attributes, { ...attributes, ...expected });
  assert.equal(
    await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme),
    "dark",
  );
  await play(page, 2);
  await page.getByText(/^0:0[1-9] · move 2$/).waitFor();
});

browserTest(
  "links open a seed or a position once, and a bad one is explained",
  async ({ open }) => {
    const page = await open("#seed=7&size=3x4");
    await until(page, () => game.aids.includes("seed"));
    assert.deepEqual(
      [await read(page, "columns"), await read(page, "rows"), await read(page, "aids")],
      [4, 3, ["seed"]],
    );
    await play(page, 3);
    await reload(page);
    assert.equal(await read(page, "moves"), 3);
    await page.evaluate(() => (location.hash = "board=100200000400730b"));
    await until(page, () => game.cells[15] === 2048);
    await page.evaluate(() => (location.hash = "seed=x"));
    await page.getByText('"x" is not a seed').waitFor();
  },
);

browserTest("an unrelated # is left alone, and a link still opens after it", async ({ open }) => {
  const page = await open("#comments");
  await page.getByText("Top scores, 4×4").waitFor();
  assert.deepEqual(
    [await page.locator("dialog").count(), new URL(page.url()).hash],
    [0, "#comments"],
  );
  await page.evaluate(() => (location.hash = "seed=7"));
  await until(page, () => game.aids.includes("seed") && location.hash === "");
});

browserTest(
  "a full library drops the oldest finished replays, and no rank or game in progress",
  async ({ open }) => {
    const page = await open();
    await play(page, 5);
    await click(page, "New game");
    await library(page, "import", backupOf(8));
    await play(page, 7);
    await page.evaluate(() => {
      const { put, delete: remove } = IDBObjectStore.prototype;
      let freed = 0;
      IDBObjectStore.prototype.delete = function (id) {
        freed++;
        return remove.call(this, id);
      };
      IDBObjectStore.prototype.put = function (...args) {
        if (freed < 3) throw new DOMException("full", "QuotaExceededError");
        return put.apply(this, args);
      };
      game.newGame();
    });
    await page.getByText("Storage is full").waitFor();
    const games = await library(page, "games");
    assert.deepEqual(
      games.filter(({ replay }) => !replay).map(({ id }) => id),
      ["4", "3", "2", "1"],
    );
    assert.equal(
      (await library(page, "ranking", 4)).unassisted.length +
        (await library(page, "ranking", 4)).assisted.length,
      10,
    );
  },
);
