// A spare copy of the game in play, which needs none of the library's code. Chromium can take 20
// seconds to write `localStorage` to disk, and writes IndexedDB at once.
import { openDatabase } from "./open-database.js";

/** In both stores: when they were last in step. */
const SAVED = "saved";

const savedKey = (storageKey: string): string => `${storageKey}:${SAVED}`;
const savedLocally = (storageKey: string): number =>
  Number(localStorage.getItem(savedKey(storageKey))) || 0;

export async function writeCheckpoint(storageKey: string, id: string, text: string): Promise<void> {
  const saved = String(Math.max(Date.now(), savedLocally(storageKey) + 1));
  localStorage.setItem(savedKey(storageKey), saved);
  const database = await openDatabase(storageKey);
  const { store, done } = database.transaction("checkpoints", "readwrite");
  await Promise.all([store.put(text, id), store.put(saved, SAVED), done]).finally(() =>
    database.close(),
  );
}

/** Whether a crash has cost `localStorage` something that the database has. */
export async function isSetBack(storageKey: string): Promise<boolean> {
  const database = await openDatabase(storageKey);
  const saved: unknown = await database.get("checkpoints", SAVED).finally(() => database.close());
  return Number(saved ?? 0) > savedLocally(storageKey);
}
