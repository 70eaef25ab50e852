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
    let upgrading: { error: DOMException | null } | undefined;
    const opening = openDB(databaseName(storageKey), VERSION, {
      upgrade(database, oldVersion, _, transaction) {
        upgrading = transaction;
        for (const name of TABLES)
          if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
        // An earlier release noted no date, so its library may be ahead of `localStorage`.
        const noting = oldVersion > 0 && transaction.objectStore("checkpoints").put("1", "saved");
        // If it fails, so does the opening, which is where it is reported.
        void Promise.allSettled([noting, transaction.done]);
      },
    });
    const timer = setTimeout(() => {
      reject(new DOMException("The database did not open.", "TimeoutError"));
      opening.then(
        (late) => late.close(),
        () => {},
      );
    }, PATIENCE_MS);
    // Only the upgrade knows why it was aborted.
    opening
      .then(resolve, (error: Error) => reject(upgrading?.error ?? error))
      .finally(() => clearTimeout(timer));
  });
}
