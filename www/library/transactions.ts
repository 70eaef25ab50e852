import { RawLibrary, type RawDatabase } from "#engine";
import { withCode } from "../engine/errors.js";
import { NO_DATABASE, transact, type Access } from "./database.js";
import type { LibraryOwner } from "./owner.js";

type Work<T> = (library: RawLibrary, database: RawDatabase) => Promise<T>;

const codeOf = (error: unknown): unknown => (Object(error) as { code?: unknown }).code;

/** The browser's errors get a code too. Rust's have theirs. */
function coded(error: unknown): unknown {
  if (typeof codeOf(error) === "string" || !(error instanceof Error)) return error;
  return withCode(error, error.name === "QuotaExceededError" ? "storage-full" : "database-failed");
}

export const isFull = (error: unknown): boolean => codeOf(error) === "storage-full";

/** Runs Rust's library in one transaction at a time, each with the board's games as they then are. */
export class Transactions {
  #library: RawLibrary | undefined;
  #last: Promise<unknown> = Promise.resolve();

  constructor(private readonly owner: LibraryOwner) {}

  /** Where the database fails, it tells `onFailure` and answers from the games in progress. */
  read<T>(work: Work<T>, onFailure: (error: Error) => void): Promise<T> {
    return this.#inTurn(() =>
      this.#run("read", work).catch((error: unknown) => {
        if (codeOf(error) !== "database-failed") throw error;
        onFailure(error as Error);
        return work(this.#prepare(false), NO_DATABASE);
      }),
    );
  }

  /** A checkpoint takes only the board's own games, and not all in `localStorage`. */
  write(work: Work<void>, isCheckpoint = false): Promise<void> {
    return this.#inTurn(async () => {
      await this.#run(isCheckpoint ? "write" : "strict", work);
      const report = this.#library?.committed();
      if (report) this.owner.applyReport(report);
    });
  }

  dropOldestReplays(): Promise<boolean> {
    return this.#inTurn(() =>
      this.#run("strict", (library, database) => library.dropOldestReplays(database)),
    );
  }

  free(): Promise<void> {
    return this.#inTurn(() => Promise.resolve(this.#forget()));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }

  async #run<T>(access: Access, work: Work<T>): Promise<T> {
    const start = (database: RawDatabase): Promise<T> =>
      work(this.#prepare(access === "write"), database);
    const { storageKey } = this.owner;
    try {
      return await (storageKey ? transact(storageKey, access, start) : start(NO_DATABASE));
    } catch (error) {
      // Its index may hold changes that the database has not kept.
      this.#forget();
      throw coded(error);
    }
  }

  #prepare(isCheckpoint: boolean): RawLibrary {
    const library = (this.#library ??= new RawLibrary(this.owner.storageKey));
    library.setRequest(this.owner.syncRequest(), { isCheckpoint });
    return library;
  }

  #forget(): void {
    this.#library?.free();
    this.#library = undefined;
  }
}
