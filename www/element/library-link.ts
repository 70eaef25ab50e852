import { RawReplay, type RawBoard } from "#board";
import { finishReplay } from "../engine/replay.js";
import type { GameLibrary } from "../library/game-library.js";
import type { LibraryOwner, LibraryProblem } from "../library/owner.js";
import { leftPage } from "./errors.js";
import { loadOnDemand } from "./load-on-demand.js";

/** A killed browser loses about this much play: it writes `localStorage` far later. */
const CHECKPOINT_MS = 1000;

/** Joins a board to the library of one storage key, whose code loads on first use. */
export class LibraryLink implements LibraryOwner {
  #board: RawBoard | undefined;
  #library: GameLibrary | undefined;
  #checkpoint: number | undefined;
  #syncs = 0;
  #isSyncWanted = false;
  /** The board's games as they were when it closed. */
  #lastRequest: string | undefined;

  constructor(
    readonly storageKey: string,
    board: RawBoard,
    readonly warn: (problem: LibraryProblem) => void,
  ) {
    this.#board = board;
  }

  async load(): Promise<GameLibrary> {
    const { GameLibrary } = await loadOnDemand();
    return (this.#library ??= new GameLibrary(this));
  }

  /** The library may have more than `localStorage`, after a crash. A first visit loads nothing. */
  async recover(): Promise<void> {
    const name = `game-2048:${this.storageKey}`;
    // Before 126, Firefox cannot list its databases, so there the library always loads.
    const isUsed = async (): Promise<boolean> =>
      (await indexedDB.databases?.())?.some((database) => database.name === name) ?? true;
    // A sandboxed frame has no origin to store under.
    if (!this.storageKey || origin === "null") return;
    if (this.#board?.hasPlayed() || (await isUsed().catch(() => false))) this.syncNow();
  }

  checkpointSoon(): void {
    if (!this.storageKey) return;
    this.#checkpoint ??= setTimeout(() => {
      this.#checkpoint = undefined;
      if (this.#syncs > 0) this.#isSyncWanted = true;
      else void this.#sync(true);
    }, CHECKPOINT_MS);
  }

  /** Requests that come while one is under way share the next. */
  syncNow(): void {
    if (!this.storageKey || !this.#board) return;
    if (this.#syncs > 0) this.#isSyncWanted = true;
    else void this.#sync(false);
  }

  async #sync(isCheckpoint: boolean): Promise<void> {
    this.#syncs++;
    try {
      await (await this.load()).sync(isCheckpoint);
    } catch {
      if (this.hasUnfiled()) this.warn("not-filed");
    }
    if (--this.#syncs > 0 || !this.#isSyncWanted) return;
    this.#isSyncWanted = false;
    this.syncNow();
  }

  close(): void {
    const isBehind = this.#checkpoint !== undefined || this.#syncs > 0 || this.hasUnfiled();
    if (isBehind) this.#lastRequest = this.#board?.syncRequest();
    clearTimeout(this.#checkpoint);
    this.#board = undefined;
    void (isBehind ? this.#sync(false) : Promise.resolve()).then(() => this.#library?.close());
  }

  syncRequest(): string {
    const request = this.#board?.syncRequest() ?? this.#lastRequest;
    if (request === undefined) throw leftPage();
    return request;
  }

  applyReport(report: string): void {
    this.#board?.applyReport(report);
  }

  hasUnfiled(): boolean {
    return this.#board?.hasUnfiled() ?? false;
  }

  async resume(entry: string): Promise<void> {
    const replay = await finishReplay(RawReplay.ofEntry(entry));
    if (this.#board) return this.#board.resume(replay);
    replay.free();
    throw leftPage();
  }
}
