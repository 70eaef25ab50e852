import type { RawTable } from "#library";
import { openDB, type IDBPDatabase } from "idb";

export const TABLES: RawTable[] = ["cards", "records", "checkpoints"];

/** It shuts out releases before format 3. Their games stay in `localStorage`, and are merged from there. */
const VERSION = 2;
const PATIENCE_MS = 8000;

export const databaseName = (storageKey: string): string => `game-2048:${storageKey}`;

/** Safari's IndexedDB sometimes never answers. */
export function openDatabase(storageKey: string): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    const opening = openDB(databaseName(storageKey), VERSION, {
      upgrade(database, oldVersion, _, transaction) {
        for (const name of TABLES)
          if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
        // An earlier release noted no date, so its library may be ahead of `localStorage`.
        if (oldVersion > 0) void transaction.objectStore("checkpoints").put("1", "saved");
      },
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
