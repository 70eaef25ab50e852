import type { RawBoard } from "#board";
import { withCode } from "../engine/errors.js";
import { joinRows, type JoinOptions } from "./database.js";
import { readOldData, type OldData } from "./old-data.js";

export { readOldData };

export type StoreProblem =
  "not-saved" | "not-filed" | "storage-full" | "database-failed" | "damaged-games" | "damaged-save";

/** Tells the player of a problem, and takes that back once it is over. */
export type ProblemToast = Record<"show" | "hide", (problem: StoreProblem) => void>;

const ENDED_BY_A_SYNC: StoreProblem[] = ["not-saved", "not-filed", "database-failed"];

/** Chromium frees a deleted row's space some seconds later. */
const RETRY_MS = 5000;

/** Gives the browser's error a code. */
export function databaseError(error: unknown): Error {
  const cause = error instanceof Error ? error : new Error(String(error));
  return withCode(cause, cause.name === "QuotaExceededError" ? "storage-full" : "database-failed");
}

/** Keeps a board and the database in step, and brings in what an earlier format left. */
export class Keeper {
  /** Resolves once the board has any such rows. */
  readonly opened: Promise<void>;
  /** Whether the last sync that failed, on a full disk, still dropped the games that were deleted. */
  hasRemovedAnyway = false;
  #old: OldData | undefined;
  #last: Promise<unknown> = Promise.resolve();
  /** A sync that has not begun, which any request can share. */
  #next: Promise<void> | undefined;
  #retry: number | undefined;
  #failures = 0;
  #told: StoreProblem | undefined;
  #isClosed = false;

  /** @param old If it has been read already, and the board has opened with it. */
  constructor(
    readonly storageKey: string,
    readonly board: RawBoard,
    readonly toast: ProblemToast,
    old?: OldData,
  ) {
    // If the reader fails to download, the next visit tries again.
    this.opened = storageKey ? this.#takeOld(old).catch(() => {}) : Promise.resolve();
  }

  async #takeOld(known: OldData | undefined): Promise<void> {
    const old = known ?? (await readOldData(this.storageKey));
    if (!old || this.#isClosed) return;
    if (!known) this.board.take(old.lines);
    if (old.hasDamage) this.toast.show("damaged-save");
    this.#old = old;
    this.syncQuietly();
  }

  async removeOld(): Promise<void> {
    const old = this.#old;
    this.#old = undefined;
    // What stays is read again at the next visit, which adds nothing.
    await old?.remove().catch(() => {});
  }

  /** Resolves once the database has all that the board had. */
  sync(): Promise<void> {
    this.#next ??= this.#last.then(() => {
      this.#next = undefined;
      return this.storageKey && !this.#isClosed ? this.#join() : undefined;
    });
    this.#last = this.#next.catch(() => {});
    return this.#next;
  }

  async #join(): Promise<void> {
    const hasOld = this.#old !== undefined;
    const join = (options: JoinOptions) => joinRows(this.storageKey, this.board, options);
    try {
      do await join({ isStrict: hasOld });
      while (this.board.endSync());
    } catch (cause) {
      const error = databaseError(cause);
      this.hasRemovedAnyway =
        error.name === "QuotaExceededError" &&
        (await join({ onlyRemoves: true }).then(
          () => true,
          () => false,
        ));
      throw error;
    }
    if (this.#failures > 0) ENDED_BY_A_SYNC.forEach(this.toast.hide);
    this.#failures = 0;
    this.#told = undefined;
    if (hasOld) void this.removeOld();
  }

  /** A failure is tried again later, and told if it could cost the player something. */
  syncQuietly(): void {
    this.sync().catch(({ name }: Error) => {
      if (this.#isClosed) return;
      const isFull = name === "QuotaExceededError";
      if (!isFull) this.#warnOfFailure();
      if (this.#retry !== undefined) return;
      if (isFull) this.toast.show("storage-full");
      const retry = (): void => {
        this.#retry = undefined;
        this.syncQuietly();
      };
      this.#retry = setTimeout(retry, RETRY_MS * Math.min(++this.#failures, 12));
    });
  }

  #warnOfFailure(): void {
    const { over, canTakeBack } = this.board.state();
    const problem = this.board.hasUnsaved() ? "not-saved" : (over || canTakeBack) && "not-filed";
    if (!problem || problem === this.#told) return;
    this.#told = problem;
    this.toast.show(problem);
  }

  /** After this the board is not touched again. */
  async close(): Promise<void> {
    await this.sync().catch(() => {});
    this.#isClosed = true;
    clearTimeout(this.#retry);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }
}
