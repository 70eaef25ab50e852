import { rawIdentify, rawIsBackup, rawToRecord, startNow } from "#engine";
import type { ChallengeVerdict } from "./types.js";

/** What a text holds. A `record`'s moves are not checked until it is replayed. */
export type Identified =
  | { kind: "backup" }
  | { kind: "daily"; date?: string }
  | { kind: "seed"; seed: number; size: string }
  | { kind: "position"; record: string }
  | { kind: "replay"; record: string }
  | {
      kind: "challenge";
      record: string;
      /** If these are a daily game's tiles. */
      date?: string;
      /** The game that answered it, and how that did. */
      answer?: string;
      verdict?: ChallengeVerdict;
    }
  | { kind: "sprint" }
  | { kind: "lesson"; number: number }
  /** With no number, it is the endgame of the day. */
  | { kind: "endgame"; number?: number };

/** Room for 4,096 characters of any width. The rest of a backup stays out of wasm memory. */
const HEAD_LENGTH = 2 * 4096;

/**
 * Tells what a link (or just its `#…`), a pasted text or a file's text holds, without replaying
 * it. It throws if the text is faulty, with the code `no-game` if it holds nothing.
 */
export function identify(text: string): Identified {
  startNow();
  if (typeof text === "string" && rawIsBackup(text.slice(0, HEAD_LENGTH))) {
    return { kind: "backup" };
  }
  return rawIdentify(text) as Identified;
}

/** Any text that holds a game, as a record. Its moves are not checked until it is replayed. */
export function toRecord(text: string): string {
  startNow();
  return rawToRecord(text);
}
