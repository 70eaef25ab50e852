import { RawLibrary, type RawDatabase } from "#library";
import { withCode } from "../engine/errors.js";
import { NO_DATABASE, readDatabase, writeDatabase } from "./database.js";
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
    const { storageKey } = this.owner;
    const start = (database: RawDatabase): Promise<T> => work(this.#prepare(), database);
    return this.#inTurn(() =>
      this.#guard(storageKey ? readDatabase(storageKey, start) : start(NO_DATABASE)).catch(
        (error: unknown) => {
          if (codeOf(error) !== "database-failed") throw error;
          onFailure(error as Error);
          return start(NO_DATABASE);
        },
      ),
    );
  }

  write<T>(work: Work<T>): Promise<T> {
    const { storageKey } = this.owner;
    const start = (database: RawDatabase): Promise<T> => work(this.#prepare(), database);
    const reply = (): void => {
      const text = this.#library?.committed();
      if (text) this.owner.applyReply(text);
    };
    return this.#inTurn(() =>
      this.#guard(
        storageKey ? writeDatabase(storageKey, start, reply) : start(NO_DATABASE).finally(reply),
      ),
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

  async #guard<T>(transaction: Promise<T>): Promise<T> {
    try {
      return await transaction;
    } catch (error) {
      // Its index may hold changes that the database has not kept.
      this.#forget();
      throw coded(error);
    }
  }

  #prepare(): RawLibrary {
    const library = (this.#library ??= new RawLibrary(this.owner.storageKey));
    library.setRequest(this.owner.request());
    return library;
  }

  #forget(): void {
    this.#library?.free();
    this.#library = undefined;
  }
}
