import { RawBackup, backup_heading, merge_entries, startNow } from "#engine";
import { messageOf } from "../events.js";
import { breathe, replayed } from "../slices.js";
import { cardOf } from "./cards.js";
import type { Catalogue, Listed } from "./catalogue.js";
import type { Games } from "./database.js";

/** 512 MB, less what JavaScript's longest string falls short of it. */
const LONGEST_BACKUP = 2 ** 29 - 24;
const LONGEST_LINE = 2 ** 24;
const GAMES_PER_TRANSACTION = 500;
const SLICE_MS = 20;

export async function exportBackup(catalogue: Catalogue): Promise<string> {
  const marks = catalogue.table.marks().split("\n").filter(Boolean);
  const { games } = await catalogue.list();
  const filed = await catalogue.read((all) =>
    Promise.all(games.map(({ card }) => all.entry(card.id))),
  );
  const entries = games.map(({ card, live }, at) => live ?? filed?.[at] ?? card.text);

  // Past the limit the oldest replays stay behind, finished games' first. Every card goes.
  let length = [...marks, ...entries].reduce((sum, line) => sum + line.length + 1, 64);
  const oldestFirst = [...games.entries()]
    .reverse()
    .sort(([, a], [, b]) => +b.card.over - +a.card.over);
  for (const [at, { card }] of oldestFirst) {
    if (length <= LONGEST_BACKUP) break;
    length -= (entries[at]?.length ?? 0) - card.text.length;
    entries[at] = card.text;
  }
  return [backup_heading(marks.length + entries.length), ...marks, ...entries, ""].join("\n");
}

/** Reads and replays the whole backup before anything is changed. */
async function check(text: string): Promise<{ marks: string[][]; entries: string[] }> {
  if (typeof text !== "string") throw new TypeError("A backup must be given as text.");
  if (text.length > LONGEST_BACKUP) throw new RangeError("The backup is larger than 512 MB.");
  startNow();
  const reader = new RawBackup();
  const found = { marks: [] as string[][], entries: [] as string[] };
  let [number, breathed] = [0, performance.now()];
  try {
    for (const [, line = ""] of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
      number++;
      if (line.length > LONGEST_LINE)
        throw new RangeError(`Line ${number} of the backup is larger than 16 MB.`);
      const item = reader.read(line);
      if (item?.includes(" ")) found.marks.push(item.split(" "));
      else if (item) found.entries.push(await verified(item, number));
      if (performance.now() - breathed > SLICE_MS)
        breathed = await breathe().then(() => performance.now());
    }
    reader.finish();
  } finally {
    reader.free();
  }
  return found;
}

async function verified(entry: string, line: number): Promise<string> {
  try {
    if (entry.includes(".")) (await replayed(entry)).check();
    return entry;
  } catch (cause) {
    throw new Error(`Line ${line} of the backup: ${messageOf(cause)}`, { cause });
  }
}

/** Stores what one entry adds to the library, and gives the id that it went under. */
async function mergeIn(
  games: Games,
  live: Map<string, Required<Listed>>,
  entry: string,
): Promise<string | undefined> {
  const { id } = cardOf(entry);
  const [onBoard] = live.keys();
  const kept = live.get(id)?.live ?? (await games.entry(id));
  // Another size's game in progress cannot be changed from here, so it stays as it is.
  const merged = kept ? merge_entries(kept, entry, live.has(id) && id !== onBoard) : entry;
  if (!merged) return undefined;
  if (cardOf(merged).id !== id) return mergeIn(games, live, merged);
  games.put(id, merged);
  return id;
}

/** Gives the ids of the games that were added or advanced. */
export async function importBackup(catalogue: Catalogue, text: string): Promise<Set<string>> {
  const { marks, entries } = await check(text);
  const changed = new Set<string>();
  const live = catalogue.live();
  for (let first = 0; first === 0 || first < entries.length; first += GAMES_PER_TRANSACTION) {
    await catalogue.write(async (games) => {
      for (const entry of entries.slice(first, first + GAMES_PER_TRANSACTION)) {
        const id = await mergeIn(games, live, entry);
        if (id) changed.add(id);
      }
    });
  }
  for (const [name = "", number] of marks) catalogue.table.raise_mark(name, Number(number));
  return changed;
}
