import type { Progress } from "./types.js";

export interface CoachOptions {
  /** Hears how far the coach's download has come, and then a review. */
  onProgress?: (progress: Progress) => void;
}

export interface ReviewOptions extends CoachOptions {
  /** Any text that `load()` takes. The default is the game on the board. */
  record?: string;
  /** Cancels the review, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}
