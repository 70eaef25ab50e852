import { withCode, type ErrorCode } from "../engine/errors.js";
import type { Label } from "./labels.js";

/** What the board tells the player of itself: each error's code, and the label with its words. */
export const PROBLEMS = {
  "not-saved": "notSaved",
  "damaged-save": "damagedSave",
  "newer-save": "newerSave",
  restored: "restored",
  "not-filed": "notFiled",
  "storage-full": "storageFull",
  "database-failed": "libraryFailed",
  "damaged-games": "damagedGames",
  "cannot-start": "cannotStart",
  "download-failed": "downloadFailed",
  "coach-failed": "coachFailed",
  "coach-blocked": "coachBlocked",
} as const satisfies Record<string, Label>;

export type Problem = keyof typeof PROBLEMS;

export type CodedError = Error & { code: ErrorCode };

export function downloadFailed(cause: unknown): never {
  throw withCode(new Error("Part of the game failed to download.", { cause }), "download-failed");
}
