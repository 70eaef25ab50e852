// The rows in IndexedDB. What they hold, and how two copies are joined, is Rust's business.
import type { RawBoard } from "#board";
import { openDB, type DBSchema, type IDBPDatabase, type OpenDBCallbacks } from "idb";

/** All the rows of one name. */
interface Stored {
  /** It rises with every write, so a reader can ask for what is new. */
  at?: number;
  name: string;
  lines: string;
  date: number;
}

interface Schema extends DBSchema {
  rows: { key: number; value: Stored; indexes: { name: string; date: number } };
}

const PATIENCE_MS = 8000;
const ROWS_PER_READ = 500;

/** Safari's IndexedDB sometimes never answers. The database is open only during `work`, so nothing leaks. */
export function withDatabase<Tables, T>(
  name: string,
  upgrade: OpenDBCallbacks<Tables>["upgrade"],
  work: (database: IDBPDatabase<Tables>) => Promise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const timeOut = (): void => reject(new DOMException("No answer came.", "TimeoutError"));
    const timer = setTimeout(timeOut, PATIENCE_MS);
    let upgrading: { error: DOMException | null } | undefined;
    openDB<Tables>(name, undefined, {
      upgrade(database, from, to, transaction, event) {
        upgrading = transaction;
        // If it fails, so does the opening, which is where it is reported.
        transaction.done.catch(() => {});
        upgrade?.(database, from, to, transaction, event);
      },
    })
      .then((database) => work(database).finally(() => database.close()))
      // Only the upgrade knows why it was aborted.
      .then(resolve, (error: Error) => reject(upgrading?.error ?? error))
      .finally(() => clearTimeout(timer));
  });
}

function withRows<T>(
  storageKey: string,
  work: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T> {
  const create = (database: IDBPDatabase<Schema>): void => {
    const rows = database.createObjectStore("rows", { keyPath: "at", autoIncrement: true });
    rows.createIndex("name", "name", { unique: true });
    rows.createIndex("date", "date");
  };
  return withDatabase(`game-2048-rows:${storageKey}`, create, work);
}

/** Some of the rows that were written after `at`, and where they end. Nothing if there are none. */
export async function readAfter(
  storageKey: string,
  at: number,
): Promise<{ lines: string; at: number } | undefined> {
  const range = IDBKeyRange.lowerBound(at, true);
  const found = await withRows(storageKey, (database) =>
    database.getAll("rows", range, ROWS_PER_READ),
  );
  const last = found.at(-1)?.at;
  const lines = found.map((stored) => `${String(stored.lines).trimEnd()}\n`).join("");
  return last ? { lines, at: last } : undefined;
}

export interface JoinOptions {
  /** A full disk refuses any transaction that also writes. */
  onlyRemoves?: boolean;
  /** Waits for the disk itself, where the only other copy is about to be removed. */
  isStrict?: boolean;
}

/** Joins a board's rows with the database's, in one transaction. */
export function joinRows(
  storageKey: string,
  board: RawBoard,
  { onlyRemoves, isStrict }: JoinOptions,
): Promise<void> {
  return withRows(storageKey, async (database) => {
    const names = board.beginSync();
    const { store, done } = database.transaction("rows", "readwrite", {
      durability: isStrict ? "strict" : "default",
    });
    const work = async (): Promise<unknown> => {
      const found = await Promise.all(names.map((name) => store.index("name").get(name)));
      const writes: Promise<unknown>[] = [];
      for (const [place, name] of names.entries()) {
        const { at, lines = "" } = found[place] ?? {};
        const filing = board.file(name, String(lines));
        if (!filing || (onlyRemoves && !filing.isDeleted)) continue;
        if (place === 0) {
          const cleared = await store.index("date").getAllKeys(IDBKeyRange.upperBound(filing.date));
          for (const key of cleared) writes.push(store.delete(key));
        }
        if (at) writes.push(store.delete(at));
        if (!onlyRemoves) writes.push(store.put({ name, lines: filing.lines, date: filing.date }));
      }
      return Promise.all(writes);
    };
    // The first failure is the cause. Safari gives the transaction only the abort that follows it.
    const [written, committed] = await Promise.allSettled([work(), done]);
    const isAbort =
      written.status === "rejected" && (written.reason as Error).name === "AbortError";
    for (const result of isAbort ? [committed, written] : [written, committed])
      if (result.status === "rejected") throw result.reason;
  });
}
