import { checkOptions } from "#board";
import type { RawDatabase, RawLibrary } from "#library";
import type { Review } from "../coach/types.js";
import { badArgument, withCode } from "../engine/errors.js";
import type { RuleOptions, Size } from "../engine/types.js";
import { importBackup } from "./backup.js";
import type { LibraryOwner } from "./owner.js";
import { Transactions, isFull } from "./transactions.js";
import type * as Public from "./types.js";

export { start } from "#library";

/** Chromium frees a deleted row's space some seconds later. */
const RETRY_MS = 5000;

/** The library's calls, once its code has loaded. */
export class GameLibrary implements Public.Library {
  #transactions: Transactions;
  #retry: number | undefined;
  #failures = 0;
  #hasMadeRoom = false;
  #hasWarnedOfReading = false;

  constructor(private readonly owner: LibraryOwner) {
    this.#transactions = new Transactions(owner);
  }

  /** Stores the board's games. It never rejects: a failure is told, and tried again later. */
  async sync(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      await this.#transactions.write((library, database) => library.sync(database));
      [this.#failures, this.#hasMadeRoom] = [0, false];
    } catch (error) {
      // Of the game on the board it is only a spare copy, and the next move brings another.
      if (!this.owner.hasWaiting()) return;
      if (isFull(error) && (await this.#makeRoom())) this.owner.warn("storage-full");
      else if (this.#failures === 0) this.owner.warn("not-filed");
      const wait = RETRY_MS * 2 ** Math.min(this.#failures++, 4);
      this.#retry = setTimeout(() => void this.sync(), wait);
    }
  }

  /** Once until a write succeeds, since the disk may be full of what is not ours. */
  async #makeRoom(): Promise<boolean> {
    if (this.#hasMadeRoom) return false;
    this.#hasMadeRoom = true;
    return this.#transactions
      .write((library, database) => library.dropOldestReplays(database))
      .catch(() => false);
  }

  close(): Promise<void> {
    clearTimeout(this.#retry);
    return this.#transactions.free();
  }

  /** Rust writes its answers in the shapes of types.ts. */
  #read<T>(work: (library: RawLibrary, database: RawDatabase) => Promise<unknown>): Promise<T> {
    const answer = this.#transactions.read(work, ({ name }) => {
      // Where storage is blocked, the player has been told so already.
      if (name !== "SecurityError" && !this.#hasWarnedOfReading) this.owner.warn("database-failed");
      this.#hasWarnedOfReading = true;
    });
    return answer as Promise<T>;
  }

  games(filter: Public.GameFilter = {}): Promise<Public.GameSummary[]> {
    return this.#read((library, database) => library.games(database, filter));
  }

  ranking(size?: Size, rules: RuleOptions = {}): Promise<Public.Ranking> {
    return this.#read((library, database) => library.ranking(database, size, rules));
  }

  /** The place of the game on the board, from 1, if it is in its ranking. */
  async rankOfCurrent(): Promise<{ place: number; isAssisted: boolean } | undefined> {
    const { unassisted, assisted } = await this.ranking();
    const isAssisted = assisted.some(({ current }) => current);
    const place = (isAssisted ? assisted : unassisted).findIndex(({ current }) => current) + 1;
    return place ? { place, isAssisted } : undefined;
  }

  stats(size?: Size, rules: RuleOptions = {}): Promise<Public.Stats> {
    return this.#read((library, database) => library.stats(database, size, rules));
  }

  record(id: string): Promise<string> {
    return this.#read((library, database) => library.record(database, String(id)));
  }

  async resume(id: string): Promise<void> {
    const entry = await this.#read<string>((library, database) =>
      library.entry(database, String(id)),
    );
    await this.owner.resume(entry);
  }

  firstTry(record: string): Promise<Public.GameSummary | undefined> {
    return this.#read((library, database) => library.firstTry(database, String(record)));
  }

  days(): Promise<string[]> {
    return Promise.resolve([]);
  }

  remove(id: string): Promise<void> {
    return this.#delete(String(id));
  }

  clear(): Promise<void> {
    return this.#delete(undefined);
  }

  /** A full disk refuses any transaction that also writes. */
  #delete(id: string | undefined): Promise<void> {
    const attempt = (isDiskFull: boolean): Promise<void> =>
      this.#transactions.write((library, database) => library.remove(database, id, { isDiskFull }));
    return attempt(false).catch((error: unknown) => {
      if (!isFull(error)) throw error;
      return attempt(true);
    });
  }

  async keepReview(id: string, review: Pick<Review, "accuracy" | "moves">): Promise<void> {
    checkOptions(review ?? null);
    const { accuracy, moves } = review;
    if (!Array.isArray(moves) || !Number.isFinite(accuracy))
      throw badArgument(new TypeError("A review must be what `review()` gave."));
    for (const move of moves) checkOptions(move ?? null);
    const grades = moves.map(({ grade }) => String(grade));
    const reasons = moves.map(({ reason }) => String(reason ?? ""));
    await this.#transactions.write((library, database) =>
      library.keepReview(database, String(id), accuracy, grades, reasons),
    );
  }

  mistakes(): Promise<Public.Mistake[]> {
    return this.#read((library, database) => library.mistakes(database));
  }

  async answer(mistake: Pick<Public.Mistake, "size" | "cells">, isRight: boolean): Promise<void> {
    await this.#transactions.write((library, database) =>
      library.answer(database, mistake, { isRight: Boolean(isRight) }),
    );
  }

  async export(options: Public.BackupOptions = {}): Promise<string> {
    const onSkipped = this.#skipListener(options);
    let pieces: string[] = [];
    const count = await this.#transactions.read((library, database) => {
      pieces = [];
      return library.exportBackup(database, (piece) => pieces.push(piece));
    }, onSkipped);
    if (count > 0) {
      const error = new Error(`${count} damaged games are not whole in the backup.`);
      onSkipped(withCode(error, "damaged-games", { count }));
    }
    return pieces.join("");
  }

  import(text: string, options: Public.ImportOptions = {}): Promise<number> {
    if (!this.owner.storageKey) {
      throw withCode(
        new Error("This game has no storage key, so it keeps nothing."),
        "no-storage-key",
      );
    }
    const onSkipped = this.#skipListener(options);
    return importBackup(this.#transactions, text, { ...options, onSkipped });
  }

  /** With no listener of the caller's, the board tells the player, once. */
  #skipListener(options: Public.BackupOptions): (error: Error) => void {
    let hasWarned = false;
    const warn = (): void => {
      if (!hasWarned) this.owner.warn("damaged-games");
      hasWarned = true;
    };
    checkOptions(options);
    return options.onSkipped ?? warn;
  }
}
