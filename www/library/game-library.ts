import { checkOptions, openListed, shownKey } from "#board";
import { RawLibrary } from "#library";
import type { Review } from "../coach/types.js";
import { loadOnDemand } from "../element/load-on-demand.js";
import { leftPage, withCode } from "../engine/errors.js";
import type { RuleOptions, Size } from "../engine/types.js";
import type { Stores } from "./backup.js";
import { readAfter } from "./database.js";
import { databaseError, type Keeper } from "./keeper.js";
import type * as Public from "./types.js";

export { start } from "#library";

/** The library's calls, once its code has loaded. Rust gives its answers in the shapes of types.ts. */
export class GameLibrary implements Public.Library {
  #raw = new RawLibrary();
  #readNews: Stores["read"] | undefined;
  #hasWarned = false;

  constructor(private readonly keeper: Keeper) {}

  get #board(): Keeper["board"] {
    if (this.keeper.isClosed) throw leftPage();
    return this.keeper.board;
  }

  #take(lines: string): void {
    this.#raw.take(lines, shownKey(this.#board));
  }

  /** Where the database fails, it gives what the board and `localStorage` have. */
  #newReader(onFailure = (error: Error) => this.#warnOfReading(error)): Stores["read"] {
    const { storageKey, opened } = this.keeper;
    let readTo = 0;
    return async (take) => {
      await opened;
      // The board lets go of a row once the database has it, so it is asked both before and after.
      take(this.#board.lines());
      while (storageKey) {
        const found = await readAfter(storageKey, readTo).catch(
          (error: unknown) => void onFailure(databaseError(error)),
        );
        if (!found) break;
        take(found.lines);
        readTo = found.at;
      }
      take(this.#board.lines());
    };
  }

  async #read(): Promise<RawLibrary> {
    if (!this.keeper.storageKey && !this.keeper.isClosed) this.#forget();
    await (this.#readNews ??= this.#newReader())((lines) => this.#take(lines));
    return this.#raw;
  }

  /** For once the keeper has closed, after which every call rejects. */
  free(): void {
    this.#raw.free();
  }

  #forget(): void {
    this.#raw.free();
    this.#raw = new RawLibrary();
  }

  #warnOfReading({ name }: Error): void {
    // Where storage is blocked, the player has been told so already.
    if (name !== "SecurityError" && !this.#hasWarned) this.keeper.toast.show("database-failed");
    this.#hasWarned = true;
  }

  /** Has the board save rows. It is enough that either store has taken them. */
  async #save(lines: string, { onlyRemoves = false } = {}): Promise<void> {
    this.#take(lines);
    this.#board.take(lines);
    await this.keeper.sync().catch((error: unknown) => {
      const isDone = onlyRemoves && this.keeper.hasRemovedAnyway;
      if (!isDone && this.#board.hasUnsaved()) throw error;
    });
  }

  /** With no size, they are the board's. */
  #rules(size: Size | undefined, rules: RuleOptions): [Size, RuleOptions] {
    if (size !== undefined && size !== null) return [size, rules];
    const { rows, columns, goal, moveLimit, timeLimit } = this.#board.state();
    return [
      `${rows}x${columns}`,
      { goal, moveLimit: moveLimit || undefined, timeLimit: timeLimit || undefined },
    ];
  }

  async games(filter: Public.GameFilter = {}): Promise<Public.GameSummary[]> {
    return (await this.#read()).games(filter) as Public.GameSummary[];
  }

  async ranking(size?: Size, rules: RuleOptions = {}): Promise<Public.Ranking> {
    return (await this.#read()).ranking(...this.#rules(size, rules)) as Public.Ranking;
  }

  /** The place of the game on the board, from 1, if it is in its ranking. */
  async rankOfCurrent(): Promise<{ place: number; isAssisted: boolean } | undefined> {
    const { unassisted, assisted } = await this.ranking();
    const isAssisted = assisted.some(({ current }) => current);
    const place = (isAssisted ? assisted : unassisted).findIndex(({ current }) => current) + 1;
    return place ? { place, isAssisted } : undefined;
  }

  async stats(size?: Size, rules: RuleOptions = {}): Promise<Public.Stats> {
    return (await this.#read()).stats(...this.#rules(size, rules)) as Public.Stats;
  }

  async days(): Promise<string[]> {
    return (await this.#read()).days() as string[];
  }

  async record(id: string): Promise<string> {
    return (await this.#read()).record(String(id));
  }

  async resume(id: string): Promise<void> {
    const lines = (await this.#read()).rowsToOpen(String(id));
    openListed(this.#board, lines);
  }

  async firstTry(record: string): Promise<Public.GameSummary | undefined> {
    return (await this.#read()).firstTry(String(record)) as Public.GameSummary | undefined;
  }

  async remove(id: string): Promise<void> {
    const isWholeGame = !String(id).includes("-");
    await this.#save((await this.#read()).deletion(String(id)), { onlyRemoves: isWholeGame });
  }

  async clear(): Promise<void> {
    const clearing = (await this.#read()).clearing();
    await this.keeper.removeOld();
    await this.#save(clearing, { onlyRemoves: true });
  }

  async keepReview(
    id: string,
    review: Pick<Review, "accuracy" | "moves" | "fault">,
  ): Promise<void> {
    await this.#save((await this.#read()).keepReview(String(id), review));
  }

  async mistakes(): Promise<Public.Mistake[]> {
    return (await this.#read()).mistakes() as Public.Mistake[];
  }

  async answer(mistake: Pick<Public.Mistake, "size" | "cells">, isRight: boolean): Promise<void> {
    await this.#save((await this.#read()).answer(mistake, Boolean(isRight)));
  }

  async export(options: Public.BackupOptions = {}): Promise<string> {
    const onSkipped = this.#skipListener(options);
    return (await loadOnDemand()).exportBackup(this.#stores(onSkipped), onSkipped);
  }

  async import(text: string, options: Public.ImportOptions = {}): Promise<number> {
    if (!this.keeper.storageKey) {
      throw withCode(
        new Error("This game has no storage key, so it keeps nothing."),
        "no-storage-key",
      );
    }
    const onSkipped = this.#skipListener(options);
    return (await loadOnDemand()).importBackup(this.#stores(), text, { ...options, onSkipped });
  }

  #stores(onFailure?: (error: Error) => void): Stores {
    const save = (lines: string): Promise<void> => {
      this.#board.take(lines);
      return this.keeper.sync();
    };
    return { storageKey: this.keeper.storageKey, read: this.#newReader(onFailure), save };
  }

  /** With no listener of the caller's, the board tells the player, once. */
  #skipListener(options: Public.BackupOptions): (error: Error) => void {
    let hasWarned = false;
    const warn = (): void => {
      if (!hasWarned) this.keeper.toast.show("damaged-games");
      hasWarned = true;
    };
    checkOptions(options);
    return options.onSkipped ?? warn;
  }
}
