// One bad entry stops nothing else, and the player is told.
import assert from "node:assert/strict";
import { backupOf } from "../support/backups.js";
import {
  browserTest,
  library,
  play,
  read,
  ready,
  setAttributes,
  site,
  until,
} from "../support/site.js";
import {
  BOARD_PAGE,
  assertKept,
  newGame,
  noteProblems,
  problems,
  silenceDatabase,
  table,
  untilStored,
  untilTold,
} from "../support/storage.js";

/** Does the damage while no game runs, and opens the game again. */
async function reopenAfter(page, damage) {
  await page.goto(`${site.url}icon.svg`);
  await damage();
  await page.goto(BOARD_PAGE);
  await ready(page);
}

const ids = async (page) => (await library(page, "games")).map(({ id }) => id).sort();
const ALL = ["1", "2", "3"];

// The crate tests rows of damaged text. Only IndexedDB can hold a row that is no text.
for (const [name, tableName, rows, listed, told] of [
  ["a summary that is no text", "cards", { 2: { a: 1 } }, ["1", "3"], ["damaged-games"]],
  ["a record that is no text", "records", { 2: 17 }, ALL, ["damaged-games"]],
  ["notes that are no text", "records", { notes: null }, ALL, []],
]) {
  browserTest(`${name}: list, export, import, delete and clear`, async ({ open, context }) => {
    await noteProblems(context);
    const page = await open(BOARD_PAGE);
    const damage = () => reopenAfter(page, () => table(page, tableName, rows));
    await library(page, "import", backupOf(3));
    const record = await library(page, "record", "2");

    await damage();
    assert.deepEqual(await ids(page), listed);
    const backup = await library(page, "export");
    assert.deepEqual(await problems(page), told);

    await library(page, "import", backupOf(3));
    assert.deepEqual([await ids(page), await library(page, "record", "2")], [ALL, record]);

    await damage();
    await library(page, "remove", "2");
    assert.deepEqual(Object.keys(await table(page, "cards")), ["1", "3"]);

    await damage();
    await library(page, "clear");
    assert.deepEqual([await ids(page), await table(page, "cards")], [[], {}]);
    assert.equal(await library(page, "import", backup), listed.length);
    assert.equal(await library(page, "record", "3"), record);
  });
}

browserTest("a database that fails leaves the daily game and export", async ({ open, context }) => {
  await noteProblems(context);
  const page = await open(BOARD_PAGE);
  await page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException("Internal error.", "UnknownError");
    };
  });
  await play(page, 10);
  const records = [await read(page, "record")];
  await newGame(page, { daily: true });
  await play(page, 5);
  records.push(await read(page, "record"));
  await untilTold(page, "not-filed");
  assert.equal((await library(page, "games", { daily: true })).length, 1);
  await untilTold(page, "database-failed");
  const backup = await library(page, "export");

  const elsewhere = await open(BOARD_PAGE);
  await assertKept(elsewhere, records);
  await setAttributes(elsewhere, { "storage-key": "elsewhere" });
  await library(elsewhere, "import", backup);
  await assertKept(elsewhere, records);
});

const damageSave = (page) =>
  page.evaluate(() => {
    const head = localStorage[`game-2048:journal:${localStorage["game-2048:slot:4x4"]}`];
    localStorage[`game-2048:${head}`] = "not a save";
  });
const isSetAside = (page) =>
  page.evaluate(() => Object.values(localStorage).includes("not a save"));

browserTest("a damaged save is set aside, and the best score stays", async ({ open, context }) => {
  await noteProblems(context);
  const page = await open(BOARD_PAGE);
  await page.evaluate(silenceDatabase);
  await play(page, 30);
  const best = await read(page, "best");
  await reopenAfter(page, () => damageSave(page));
  assert.deepEqual(await library(page, "games"), []);
  assert.deepEqual([await read(page, "moves"), await read(page, "best")], [0, best]);
  assert.deepEqual([await problems(page), await isSetAside(page)], [["damaged-save"], true]);
});

browserTest("a damaged save comes back from its checkpoint", async ({ open, context }) => {
  await noteProblems(context);
  const page = await open(BOARD_PAGE);
  await play(page, 30);
  const [record, best] = [await untilStored(page), await read(page, "best")];
  await reopenAfter(page, () => damageSave(page));
  await untilTold(page, "restored");
  assert.deepEqual([await read(page, "record"), await read(page, "best")], [record, best]);
  assert.deepEqual(await problems(page), ["damaged-save", "restored"]);
  assert.ok(await isSetAside(page));
  await assertKept(page, [record]);
});

for (const key of ["slot", "best"]) {
  browserTest(`\`${key}:\` cut short is rebuilt, and said`, async ({ open, context }) => {
    await noteProblems(context);
    const page = await open(BOARD_PAGE);
    // The best score is an earlier game's.
    await play(page, Infinity);
    await newGame(page);
    await play(page, 5);
    const [record, best] = [await untilStored(page), await read(page, "best")];
    const cut = (key) => void (localStorage[key] = localStorage[key].slice(0, 2));
    await reopenAfter(page, () => page.evaluate(cut, `game-2048:${key}:4x4`));
    await untilTold(page, "restored");
    await until(page, (best) => game.best === best, best);
    assert.equal(await read(page, "record"), record);
    assert.equal((await library(page, "games")).length, 2);
  });
}

const cutEveryValue = () => {
  for (const [key, value] of Object.entries(localStorage))
    localStorage[key] = value.slice(0, value.length / 2);
};

browserTest("every value cut in half, with no other copy: it is said", async (test) => {
  await noteProblems(test.context);
  const page = await test.open(BOARD_PAGE);
  await page.evaluate(silenceDatabase);
  await play(page, 30);
  await reopenAfter(page, () => page.evaluate(cutEveryValue));
  await untilTold(page, "damaged-save");
  await play(page, 3);
  await assertKept(page, [await read(page, "record")]);
});

browserTest("every value cut in half, after a checkpoint: all is back", async (test) => {
  await noteProblems(test.context);
  const page = await test.open(BOARD_PAGE);
  await play(page, 30);
  const [record, best] = [await untilStored(page), await read(page, "best")];
  await reopenAfter(page, () => page.evaluate(cutEveryValue));
  await untilTold(page, "restored");
  assert.deepEqual([await read(page, "record"), await read(page, "best")], [record, best]);
  await assertKept(page, [record]);
});
