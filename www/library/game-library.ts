import { checkOptions } from "#board";
import { RawLibrary } from "#library";
import type { Review } from "../coach/types.js";
import { leftPage, withCode } from "../engine/errors.js";
import type { RuleOptions, Size } from "../engine/types.js";
import { importBackup } from "./backup.js";
import { readAfter } from "./database.js";
import { databaseError, type Keeper } from "./keeper.js";
import { PREFERENCES } from "./preferences.js";
import type * as Public from "./types.js";

export { start } from "#library";

/** The library's calls, once its code has loaded. Rust gives its answers in the shapes of types.ts. */
export class GameLibrary implements Public.Library {
  #raw = new RawLibrary();
  /** The last of the database's writes that `#raw` has. */
  #readTo = 0;
  #hasWarned = false;

  constructor(private readonly keeper: Keeper) {}

  get #board(): Keeper["board"] {
    if (this.keeper.isClosed) throw leftPage();
    return this.keeper.board;
  }

  #take(lines: string): void {
    this.#raw.take(lines, this.#board.key());
  }

  /** Where the database fails, it answers from what the board and `localStorage` have. */
  async #read(onFailure = (error: Error) => this.#warnOfReading(error)): Promise<RawLibrary> {
    const { storageKey, opened } = this.keeper;
    await opened;
    if (!storageKey) this.#forget();
    // The board lets go of a row once the database has it, so it is asked both before and after.
    this.#take(this.#board.lines());
    while (storageKey) {
      const found = await readAfter(storageKey, this.#readTo).catch((error: unknown) =>
        onFailure(databaseError(error)),
      );
      if (!found) break;
      this.#take(found.lines);
      this.#readTo = found.at;
    }
    this.#take(this.#board.lines());
    return this.#raw;
  }

  #forget(): void {
    this.#raw.free();
    this.#raw = new RawLibrary();
  }

  #warnOfReading({ name }: Error): void {
    // Where storage is blocked, the player has been told so already.
    if (name !== "SecurityError" && !this.#hasWarned) this.keeper.warn("database-failed");
    this.#hasWarned = true;
  }

  /** Has the board save rows. It is enough that either store has taken them. */
  async #save(lines: string): Promise<void> {
    this.#take(lines);
    this.#board.take(lines);
    await this.keeper.sync().catch((error: unknown) => {
      if (this.#board.hasUnsaved()) throw error;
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
    this.#board.openListed(lines);
  }

  async firstTry(record: string): Promise<Public.GameSummary | undefined> {
    return (await this.#read()).firstTry(String(record)) as Public.GameSummary | undefined;
  }

  async remove(id: string): Promise<void> {
    await this.#save((await this.#read()).deletion(String(id)));
  }

  async clear(): Promise<void> {
    const clearing = (await this.#read()).clearing();
    await this.keeper.removeOld();
    await this.#save(clearing);
  }

  async keepReview(id: string, review: Pick<Review, "accuracy" | "moves">): Promise<void> {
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
    const pieces: string[] = [];
    const library = await this.#read((error) => void onSkipped(error));
    const write = (piece: string): void => void pieces.push(piece);
    const { damaged, shortened } = library.exportBackup(this.keeper.storageKey, PREFERENCES, write);
    const notWhole = (count: number): Error =>
      new Error(`${count} games are not whole in the backup.`);
    if (damaged) onSkipped(withCode(notWhole(damaged), "damaged-games", { count: damaged }));
    if (shortened)
      onSkipped(withCode(notWhole(shortened), "backup-shortened", { count: shortened }));
    return pieces.join("");
  }

  async import(text: string, options: Public.ImportOptions = {}): Promise<number> {
    const { storageKey } = this.keeper;
    if (!storageKey) {
      throw withCode(
        new Error("This game has no storage key, so it keeps nothing."),
        "no-storage-key",
      );
    }
    const onSkipped = this.#skipListener(options);
    const save = (lines: string): Promise<void> => {
      this.#board.take(lines);
      return this.keeper.sync();
    };
    return importBackup({ library: await this.#read(), storageKey, save }, text, {
      ...options,
      onSkipped,
    });
  }

  /** With no listener of the caller's, the board tells the player, once. */
  #skipListener(options: Public.BackupOptions): (error: Error) => void {
    let hasWarned = false;
    const warn = (): void => {
      if (!hasWarned) this.keeper.warn("damaged-games");
      hasWarned = true;
    };
    checkOptions(options);
    return options.onSkipped ?? warn;
  }
}
