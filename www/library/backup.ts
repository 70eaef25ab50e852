// Hands a backup to and from Rust in pieces, and lets the page run in between.
import { RawBackupCheck, RawImport, RawRows } from "#engine";
import { badArgument, withCode } from "../engine/errors.js";
import { yieldToBrowser } from "../engine/replay.js";
import { PREFERENCES } from "./preferences.js";
import type { ImportOptions } from "./types.js";

const LONGEST_BACKUP = 2 ** 29;
/** Each piece's games go in one transaction. */
const PIECE_LENGTH = 16_384;
const SLICE_MS = 15;

function* piecesOf(text: string): Generator<[piece: string, done: number]> {
  for (let at = 0; at < text.length; at += PIECE_LENGTH) {
    yield [text.slice(at, at + PIECE_LENGTH), at / text.length];
  }
}

/** Gives a function to await often, which yields only once a slice of time has been used. */
function timeSlicer(): () => Promise<void> {
  let start = performance.now();
  return async () => {
    if (performance.now() - start < SLICE_MS) return;
    await yieldToBrowser();
    start = performance.now();
  };
}

/** Refuses what is no backup, or not a whole one, before anything is changed. */
async function checkBackup(text: string, mayBeCut: boolean): Promise<void> {
  if (typeof text !== "string") throw badArgument(new TypeError("A backup must be given as text."));
  if (text.length > LONGEST_BACKUP) {
    throw withCode(new RangeError("The backup is larger than 512 MB."), "backup-too-large");
  }
  const [check, pause] = [new RawBackupCheck(), timeSlicer()];
  try {
    for (const [piece] of piecesOf(text)) {
      check.read(piece);
      await pause();
    }
    check.finish({ mayBeCut });
  } finally {
    check.free();
  }
}

/** One board's stores. */
export interface Stores {
  storageKey: string;
  /** Hands over the rows that it has not yet. */
  read: (take: (lines: string) => void) => Promise<void>;
  /** Resolves once the database has these rows. */
  save: (lines: string) => Promise<void>;
}

export async function exportBackup(
  { storageKey, read }: Stores,
  onSkipped: (error: Error) => void,
): Promise<string> {
  const [rows, pieces] = [new RawRows(), new Array<string>()];
  try {
    await read((lines) => rows.take(lines));
    const write = (piece: string): void => void pieces.push(piece);
    const { damaged, shortened } = rows.exportBackup(storageKey, PREFERENCES, write);
    const notWhole = (count: number): Error =>
      new Error(`${count} games are not whole in the backup.`);
    if (damaged) onSkipped(withCode(notWhole(damaged), "damaged-games", { count: damaged }));
    if (shortened)
      onSkipped(withCode(notWhole(shortened), "backup-shortened", { count: shortened }));
    return pieces.join("");
  } finally {
    rows.free();
  }
}

/** Gives the number of games that it added or advanced. */
export async function importBackup(
  { storageKey, read, save }: Stores,
  text: string,
  { onProgress, onSkipped, partial = false }: ImportOptions,
): Promise<number> {
  await checkBackup(text, partial === true);
  const [rows, reading, pause] = [new RawRows(), new RawImport(PREFERENCES), timeSlicer()];
  const catchUp = (): Promise<void> => read((lines) => rows.take(lines));
  const take = async (piece?: string): Promise<void> => {
    reading.read(piece);
    while (reading.step(rows)) await pause();
    for (const error of reading.takeSkipped()) onSkipped?.(error);
    await save(reading.takeNews());
  };
  try {
    await catchUp();
    for (const [piece, done] of piecesOf(text)) {
      onProgress?.(done);
      await take(piece);
    }
    await take();
    // The player may have filled a slot meanwhile.
    await catchUp();
    const count = reading.finish(rows, storageKey);
    await save(reading.takeNews());
    onProgress?.(1);
    return count;
  } finally {
    reading.free();
    rows.free();
  }
}
