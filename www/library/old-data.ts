// What formats 1 to 3, or the original 2048, left on this device. Rust makes rows of it.
import { promisifyRequest as resultOf } from "idb-keyval";
import { loadOnDemand } from "../element/load-on-demand.js";
import { withDatabase } from "./database.js";
import { CARRIED_OVER, oldKeys } from "./old-keys.js";

export interface OldData {
  lines: string;
  hasDamage: boolean;
  /** For once the database has committed the rows, or the player has cleared everything. */
  remove(): Promise<void>;
}

type Table = Map<IDBValidKey, string>;

const databaseName = (storageKey: string): string => `game-2048:${storageKey}`;

async function readTable(database: IDBDatabase, name: string): Promise<Table> {
  if (!database.objectStoreNames.contains(name)) return new Map();
  const store = database.transaction(name).objectStore(name);
  const [keys, values] = await Promise.all([
    resultOf(store.getAllKeys()),
    resultOf<unknown[]>(store.getAll()),
  ]);
  return new Map(keys.map((key, at) => [key, String(values[at])]));
}

/** Nothing if there is none, or it cannot be read now. Looking creates none. */
function readTables(storageKey: string): Promise<Table[] | undefined> {
  return withDatabase(
    databaseName(storageKey),
    ({ transaction }) => transaction?.abort(),
    (database) =>
      Promise.all(["cards", "records", "checkpoints"].map((name) => readTable(database, name))),
  ).catch(() => undefined);
}

export async function readOldData(storageKey: string): Promise<OldData | undefined> {
  const tables = await readTables(storageKey);
  if (!tables && oldKeys(storageKey).length === 0) return undefined;
  const { RawMigration } = await loadOnDemand();

  const [cards, records, checkpoints] = tables ?? [];
  const [notes = "", reviews = ""] = [records?.get("notes"), records?.get("reviews")];
  const migration = RawMigration.start(storageKey, notes, reviews, [
    ...(checkpoints?.values() ?? []),
  ]);
  if (!migration) return undefined;
  for (const [id, card] of cards ?? []) migration.addGame(card, records?.get(id) ?? "");
  const hasOriginal = oldKeys(storageKey).some((key) => !key.includes(":"));
  if (hasOriginal)
    migration.addOriginal(
      localStorage.getItem("gameState") ?? "",
      localStorage.getItem("bestScore") ?? "",
    );

  const snapshot = (): string =>
    String(
      oldKeys(storageKey)
        .sort()
        .map((key) => [key, localStorage.getItem(key)]),
    );
  const read = snapshot();
  return {
    hasDamage: migration.hasDamage,
    lines: migration.finish(),
    async remove() {
      // A tab of an earlier release has played on meanwhile, so the next visit reads it all again.
      if (snapshot() !== read) return;
      RawMigration.removeKeys(storageKey);
      if (hasOriginal) localStorage.setItem(CARRIED_OVER, "1");
      if (tables) await resultOf(indexedDB.deleteDatabase(databaseName(storageKey)));
    },
  };
}
