// The library's IndexedDB. What its rows hold is Rust's business.
import type { RawDatabase, RawTable } from "#library";
import type { IDBPDatabase } from "idb";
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

/** Resolves once the work is committed. */
async function transact<T>(
  database: IDBPDatabase,
  mode: "readonly" | "readwrite",
  work: Work<T>,
): Promise<T> {
  // It waits for the disk, since the journal's copy is erased as soon as this one is committed.
  const transaction = database.transaction(TABLES, mode, { durability: "strict" });
  const table = (name: RawTable) => transaction.objectStore(name);
  // The first failure is the cause. Safari gives the transaction only the abort that follows it.
  let cause: Error | undefined;
  const write = (request?: Promise<unknown>): void =>
    void request?.catch((error: Error) => {
      if (error.name !== "AbortError") cause ??= error;
    });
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
  const failure = cause ?? transaction.error;
  if (failure) throw failure;
  const result = await working;
  await transaction.done;
  return result;
}

/** The database is open only during a call, so nothing leaks. */
export async function readDatabase<T>(storageKey: string, work: Work<T>): Promise<T> {
  const database = await openDatabase(storageKey);
  return transact(database, "readonly", work).finally(() => database.close());
}

/** Under a Web Lock, no other tab's write comes between the commit and `onCommitted`. */
export async function writeDatabase<T>(
  storageKey: string,
  work: Work<T>,
  onCommitted: () => void,
): Promise<T> {
  const database = await openDatabase(storageKey);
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
