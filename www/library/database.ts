// The library's IndexedDB. What its rows hold is Rust's business.
import type { RawDatabase, RawTable } from "#library";
import { openDB, type IDBPDatabase } from "idb";
import { TABLES, databaseName, openDatabase } from "./open-database.js";

type Work<T> = (database: RawDatabase) => Promise<T>;

/** Stands in where there is no database, so that the games in progress can still be listed. */
export const NO_DATABASE: RawDatabase = {
  get: (_, keys) => Promise.resolve(keys.map(() => undefined)),
  keys: () => Promise.resolve([]),
  values: () => Promise.resolve([]),
  put() {},
  clear() {},
};

/** A full disk takes no upgrade. An earlier release's games must still be listed, and deleted. */
async function open(storageKey: string): Promise<IDBPDatabase> {
  try {
    return await openDatabase(storageKey);
  } catch (error) {
    if ((error as Error).name !== "QuotaExceededError") throw error;
    const earlier = await openDB(databaseName(storageKey));
    if (earlier.objectStoreNames.length > 0) return earlier;
    earlier.close();
    throw error;
  }
}

/** Resolves once the work is committed. */
async function transact<T>(
  database: IDBPDatabase,
  mode: "readonly" | "readwrite",
  work: Work<T>,
): Promise<T> {
  const names = TABLES.filter((name) => database.objectStoreNames.contains(name));
  // It waits for the disk, since the journal's copy is erased as soon as this one is committed.
  const transaction = database.transaction(names, mode, { durability: "strict" });
  // A table that is yet to be made is empty, and takes no writes.
  const table = (name: RawTable) =>
    names.includes(name) ? transaction.objectStore(name) : undefined;
  // The first failure is the cause. Safari gives the transaction only the abort that follows it.
  let cause: Error | undefined;
  const write = (request?: Promise<unknown>): void =>
    void request?.catch((error: Error) => {
      if (error.name !== "AbortError") cause ??= error;
    });
  const working = work({
    get: (name, keys) => Promise.all(keys.map((key) => Promise.resolve(table(name)?.get(key)))),
    keys: (name) => table(name)?.getAllKeys() ?? Promise.resolve([]),
    values: (name) => table(name)?.getAll() ?? Promise.resolve([]),
    put: (name, key, value) =>
      write(value === undefined ? table(name)?.delete?.(key) : table(name)?.put?.(value, key)),
    clear: (name) => write(table(name)?.clear?.()),
  });
  // Half of a change must not be kept.
  const abandoned = working.catch(() => transaction.abort());
  await Promise.allSettled([abandoned, transaction.done]);
  const failure = cause ?? transaction.error;
  if (failure) throw failure;
  const result = await working;
  await transaction.done;
  return result;
}

/** The database is open only during a call, so nothing leaks. */
export async function readDatabase<T>(storageKey: string, work: Work<T>): Promise<T> {
  const database = await open(storageKey);
  return transact(database, "readonly", work).finally(() => database.close());
}

/** Under a Web Lock, no other tab's write comes between the commit and `onCommitted`. */
export async function writeDatabase<T>(
  storageKey: string,
  work: Work<T>,
  onCommitted: () => void,
): Promise<T> {
  const database = await open(storageKey);
  const write = async (): Promise<T> => {
    const result = await transact(database, "readwrite", work);
    onCommitted();
    return result;
  };
  try {
    // A page that is not served over HTTPS has no locks.
    return await (navigator.locks?.request(databaseName(storageKey), write) ?? write());
  } finally {
    database.close();
  }
}
