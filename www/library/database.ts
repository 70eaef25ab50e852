// The rows in IndexedDB. What they hold, and how two copies are joined, is Rust's business.
import type { RawBoard } from "#board";
import { promisifyRequest as resultOf } from "idb-keyval";
import { giveUpAfter } from "../browser/patience.js";

/** All the rows of one name. */
interface Stored {
  /** It rises with every write, so a reader can ask for what is new. */
  at?: number;
  name: string;
  lines: string;
  date: number;
}

const PATIENCE_SECONDS = 8;
const ROWS_PER_READ = 500;

/** Safari's IndexedDB sometimes never answers. The database is open only during `work`, so nothing leaks. */
export function withDatabase<T>(
  name: string,
  create: (opening: IDBOpenDBRequest) => void,
  work: (database: IDBDatabase) => Promise<T>,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    const timeOut = (): void => reject(new DOMException("No answer came.", "TimeoutError"));
    const stopWaiting = giveUpAfter(PATIENCE_SECONDS, timeOut);
    let creating: IDBTransaction | null = null;
    opening.onupgradeneeded = () => {
      creating = opening.transaction;
      create(opening);
    };
    resultOf(opening)
      .then((database) => work(database).finally(() => database.close()))
      // Only the transaction that creates the database knows why it was aborted.
      .then(resolve, (error: Error) => reject(creating?.error ?? error))
      .finally(stopWaiting);
  });
}

function withRows<T>(storageKey: string, work: (database: IDBDatabase) => Promise<T>): Promise<T> {
  const create = ({ result }: IDBOpenDBRequest): void => {
    const rows = result.createObjectStore("rows", { keyPath: "at", autoIncrement: true });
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
    resultOf<Stored[]>(
      database.transaction("rows").objectStore("rows").getAll(range, ROWS_PER_READ),
    ),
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
    const transaction = database.transaction("rows", "readwrite", {
      durability: isStrict ? "strict" : "default",
    });
    const store = transaction.objectStore("rows");
    const work = async (): Promise<void> => {
      const found = await Promise.all(
        names.map((name) => resultOf<Stored | undefined>(store.index("name").get(name))),
      );
      for (const [place, name] of names.entries()) {
        const { at, lines = "" } = found[place] ?? {};
        const filing = board.file(name, String(lines));
        if (!filing || (onlyRemoves && !filing.isDeleted)) continue;
        if (place === 0) {
          const range = IDBKeyRange.upperBound(filing.date);
          for (const key of await resultOf(store.index("date").getAllKeys(range)))
            store.delete(key);
        }
        if (at) store.delete(at);
        if (!onlyRemoves) store.put({ name, lines: filing.lines, date: filing.date });
      }
    };
    await Promise.all([committed(transaction), work()]);
  });
}

/** The first failure is the cause. Safari gives the transaction only the abort that follows it. */
function committed(transaction: IDBTransaction): Promise<unknown> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onerror = transaction.onabort = ({ target }) =>
      reject((target as IDBRequest).error ?? new DOMException("It was aborted.", "AbortError"));
  });
}
