// The library's IndexedDB. What its rows hold is Rust's business.
import type { RawDatabase, RawTable } from "#engine";
import { openDB, type IDBPDatabase } from "idb";

const PATIENCE_MS = 8000;
const TABLES: RawTable[] = ["cards", "records"];

/** `strict` waits for the disk: the game's other copy is erased as soon as this one is committed. */
export type Access = "read" | "write" | "strict";

/** Stands in where there is no database, so that the games in progress can still be listed. */
export const NO_DATABASE: RawDatabase = {
  get: (_, keys) => Promise.resolve(keys.map(() => undefined)),
  keys: () => Promise.resolve([]),
  values: () => Promise.resolve([]),
  put() {},
  clear() {},
};

/** Safari's IndexedDB sometimes never answers. */
function open(storageKey: string): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    const opening = openDB(`game-2048:${storageKey}`, 1, {
      upgrade: (fresh) => TABLES.forEach((name) => fresh.createObjectStore(name)),
    });
    const timer = setTimeout(() => {
      reject(new DOMException("The database did not open.", "TimeoutError"));
      opening.then(
        (late) => late.close(),
        () => {},
      );
    }, PATIENCE_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Resolves once the work is committed. The database is open only meanwhile, so nothing leaks. */
export async function transact<T>(
  storageKey: string,
  access: Access,
  work: (database: RawDatabase) => Promise<T>,
): Promise<T> {
  const database = await open(storageKey);
  try {
    const transaction = database.transaction(TABLES, access === "read" ? "readonly" : "readwrite", {
      durability: access === "strict" ? "strict" : "relaxed",
    });
    const table = (name: RawTable) => transaction.objectStore(name);
    // A write that fails aborts the transaction, which is where it is reported.
    const write = (request?: Promise<unknown>): void => void request?.catch(() => {});
    const working = work({
      get: (name, keys) => Promise.all(keys.map((key) => table(name).get(key))),
      keys: (name) => table(name).getAllKeys(),
      values: (name) => table(name).getAll(),
      put: (name, key, value) =>
        write(value === undefined ? table(name).delete?.(key) : table(name).put?.(value, key)),
      clear: (name) => write(table(name).clear?.()),
    });
    // Half of a change must not be kept.
    const abandoned = working.catch(() => transaction.abort());
    await Promise.allSettled([abandoned, transaction.done]);
    if (transaction.error) throw transaction.error;
    const result = await working;
    await transaction.done;
    return result;
  } finally {
    database.close();
  }
}
