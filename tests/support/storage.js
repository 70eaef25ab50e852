// What the tests of lost and doubled games share: the stores as they are, and what the game says.
import assert from "node:assert/strict";
import { eventually, hostPage, library, read, until } from "./site.js";

/** The element alone, with its own buttons. */
export const BOARD_PAGE = hostPage(`SCRIPT<game-2048 style="width: 400px"></game-2048>`);

export const newGame = (page, options) =>
  page.evaluate((options) => game.newGame(options), options);

export const press = (page, name) =>
  page.locator(`game-2048 :is(.toolbar, .status) .${name}`).first().click();

/** Notes the code of every problem that a board tells, from the start of each visit. */
export const noteProblems = (context) =>
  context.addInitScript(() => {
    window.problems = [];
    addEventListener("game-error", ({ detail }) => window.problems.push(detail.code));
  });

export const problems = (page) => page.evaluate(() => window.problems);

export const untilTold = (page, code) =>
  until(page, (code) => window.problems.includes(code), code);

/** Every listed game's record, sorted. */
export const keptRecords = (page) =>
  page.evaluate(async () => {
    const games = await game.library.games();
    return (await Promise.all(games.map(({ id }) => game.library.record(id)))).sort();
  });

/** Waits until the library lists these games and no other. */
export async function assertKept(page, records) {
  const expected = [...records].sort();
  await eventually(async () => String(await keptRecords(page)) === String(expected)).catch(
    async (error) => {
      const moves = (await library(page, "games")).map(({ moves }) => moves);
      assert.deepEqual(await keptRecords(page), expected, `The games have ${moves} moves.`);
      throw error;
    },
  );
}

/** Writes `changes` to one of the library's tables, and gives all its rows by key. */
export const table = (page, name, changes = {}) =>
  page.evaluate(
    async ([name, changes]) => {
      const opening = indexedDB.open("game-2048:game-2048");
      // Only the game may make its database.
      opening.onupgradeneeded = () => opening.transaction.abort();
      await new Promise((resolve) => (opening.onsuccess = opening.onerror = resolve));
      if (opening.error) return {};
      const transaction = opening.result.transaction(name, "readwrite");
      const store = transaction.objectStore(name);
      for (const [key, value] of Object.entries(changes)) store.put(value, key);
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
      return Object.fromEntries(keys.result.map((key, at) => [key, values.result[at]]));
    },
    [name, changes],
  );

/** Whether IndexedDB has a record: in the library, or in a checkpoint. */
export async function isStored(page, record) {
  const tables = [await table(page, "checkpoints"), await table(page, "records")];
  return tables.flatMap(Object.values).some((row) => String(row).includes(record));
}

/** Waits until IndexedDB itself holds a record, by default the board's, and gives that record. */
export async function untilStored(page, record) {
  record ??= await read(page, "record");
  await eventually(() => isStored(page, record));
  return record;
}

/** For a page: from now on, IndexedDB never answers. */
export function silenceDatabase() {
  const never = () =>
    Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
  indexedDB.open = never;
  indexedDB.databases = () => new Promise(() => {});
}

/** Undoes some moves, then makes another than the one that was made there. */
export const branch = (page, count) =>
  page.evaluate((count) => {
    for (let undone = 1; undone < count; undone++) game.undo();
    const givenUp = game.record;
    for (const direction of ["left", "down", "right", "up"]) {
      game.undo();
      if (!game.move(direction)) game.redo();
      if (game.record !== givenUp) return game.record;
    }
    throw new Error("There is no other move.");
  }, count);

/** Waits until a tab shows what another does, and gives that record. */
export async function untilInStep(follower, leader) {
  const record = await read(leader, "record");
  await until(follower, (record) => game.record === record, record);
  return record;
}

/** For a page: whether every game but one has left `localStorage` for the library. */
export const hasOneJournal = () =>
  new Set(Object.keys(localStorage).flatMap((key) => /:journal:\d+/.exec(key) ?? [])).size === 1;
