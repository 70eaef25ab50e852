// Looking at the two stores, and breaking them, with no knowledge of the game's keys.
import { eventually, expectGame, read } from "./game.js";

/** Every listed game's record, sorted. */
export const keptRecords = (page) =>
  page.evaluate(async () => {
    const games = await game.library.games();
    return (await Promise.all(games.map(({ id }) => game.library.record(id)))).sort();
  });

/** Waits until the library lists the games with these records, and no other. */
export const expectKept = (page, records) =>
  eventually(() => keptRecords(page)).toEqual(records.toSorted());

/** A game's row ends as its record does, apart from the checksum. */
export async function isInDatabase(page, record) {
  const { origins } = await page.context().storageState({ indexedDB: true });
  const moves = Buffer.from(record, "base64url").subarray(1, -4);
  const words = JSON.stringify(origins.map(({ indexedDB }) => indexedDB)).split(/\\n|[^\w-]/);
  return words.some((word) => Buffer.from(word, "base64url").includes(moves));
}

/** Waits until IndexedDB holds a record, by default the board's, and gives that record. */
export async function stored(page, record) {
  record ??= await read(page, "record");
  await eventually(() => isInDatabase(page, record)).toBe(true);
  return record;
}

/** Waits until a tab shows what another does. */
export const expectInStep = async (follower, leader) =>
  expectGame(follower, { record: await read(leader, "record") });

/** Goes to a page of the same origin on which no game runs. */
export const leave = (page) => page.goto(new URL("/icon.svg", page.url()).href);

/** Fills `localStorage` before the first visit. */
export const prefill = (context, keys) =>
  context.addInitScript(
    (keys) => location.host && !localStorage.length && Object.assign(localStorage, keys),
    keys,
  );

/** For a page: from now on, IndexedDB never answers. */
export function silenceDatabase() {
  indexedDB.open = () =>
    Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
  indexedDB.databases = () => new Promise(() => {});
}

/** Keeps the database busy, as a slow disk would. Gives the function that lets it go. */
export async function holdDatabase(page) {
  await page.evaluate(async () => {
    const [{ name }] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const rows = opening.result.transaction("rows", "readwrite").objectStore("rows");
    const ask = () => {
      if (!window.isReleased) rows.count().onsuccess = ask;
    };
    ask();
    opening.result.close();
  });
  return () => page.evaluate(() => (window.isReleased = true));
}

/** For a page: from now on, IndexedDB fails. */
export function breakDatabase(name = "UnknownError") {
  indexedDB.open = IDBDatabase.prototype.transaction = () => {
    throw new DOMException("Internal error.", name);
  };
}

/** For a page: it leaves `localStorage` no room for a byte more. */
export function fillLocalStorage() {
  localStorage.setItem("filler", "");
  for (let length = 2 ** 22; length >= 1; length /= 2) {
    // The last few bytes go to a key that is there already.
    const key = length > 64 ? `filler-${length}` : "filler";
    try {
      localStorage.setItem(key, (localStorage[key] ?? "") + "x".repeat(length));
    } catch {
      // Half as much may fit.
    }
  }
}

/** For a page: from now on, neither store takes a write. */
export function refuseWrites() {
  Storage.prototype.setItem = IDBObjectStore.prototype.put = () => JSON.parse("");
}
