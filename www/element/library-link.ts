import type { RawBoard } from "#board";
import type { GameLibrary } from "../library/game-library.js";
import type { Keeper, ProblemToast } from "../library/keeper.js";
import type { OldData } from "../library/old-data.js";
import { downloadFailed } from "./errors.js";
import { importKeeper } from "./later-parts.js";
import { loadLibrary } from "./load-library.js";

/** A killed browser loses about this much play: it writes `localStorage` far later. */
const SYNC_MS = 1000;

/** Joins a board to the database and to the library. The first tile waits for the code of neither. */
export class LibraryLink {
  /** Whether the page has called the library. */
  isUsed = false;
  #keeper: Keeper | undefined;
  #library: GameLibrary | undefined;
  #timer: number | undefined;
  #hasWarned = false;

  constructor(
    readonly storageKey: string,
    private readonly board: RawBoard,
    private readonly toast: ProblemToast,
    private old: OldData | undefined,
  ) {}

  async #loadKeeper(): Promise<Keeper> {
    const { Keeper } = await importKeeper().catch(downloadFailed);
    this.#keeper ??= new Keeper(this.storageKey, this.board, this.toast, this.old);
    this.old = undefined;
    return this.#keeper;
  }

  async load(): Promise<GameLibrary> {
    this.isUsed = true;
    const [keeper, { GameLibrary }] = await Promise.all([this.#loadKeeper(), loadLibrary()]);
    return (this.#library ??= new GameLibrary(keeper));
  }

  syncSoon(): void {
    this.#timer ??= setTimeout(() => this.syncNow(), SYNC_MS);
  }

  syncNow(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.storageKey) return;
    this.#loadKeeper().then(
      (keeper) => keeper.syncQuietly(),
      () => {
        if (!this.#hasWarned && (this.#hasWarned = this.board.hasUnsaved()))
          this.toast.show("not-saved");
      },
    );
  }

  /** Frees the board, after a last sync. */
  async close(): Promise<void> {
    clearTimeout(this.#timer);
    const keeper = this.storageKey ? await this.#loadKeeper().catch(() => undefined) : this.#keeper;
    await keeper?.close();
    this.#library?.free();
    this.board.free();
  }
}
