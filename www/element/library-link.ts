import { RawReplay, type RawBoard } from "#board";
import { lazyImport } from "../browser/lazy-import.js";
import { finishReplay } from "../engine/replay.js";
import type { GameLibrary } from "../library/game-library.js";
import type { LibraryOwner, LibraryProblem } from "../library/owner.js";
import { leftPage } from "../engine/errors.js";
import { downloadFailed } from "./errors.js";

/** A killed browser loses about this much play: it writes `localStorage` far later. */
const CHECKPOINT_MS = 1000;

const importCheckpoints = lazyImport("checkpoints", () => import("../library/checkpoints.js"));
const importLibrary = lazyImport("game-library", () => import("../library/game-library.js"));

/** Joins a board to the library of one storage key. Ordinary moves need none of the library's code. */
export class LibraryLink implements LibraryOwner {
  #board: RawBoard | undefined;
  #library: GameLibrary | undefined;
  #checkpoint: number | undefined;
  #syncs = 0;
  #isSyncWanted = false;
  /** Whether the database holds nothing that the journal has lost, so a checkpoint may replace one. */
  #isInStep = Promise.resolve(false);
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
    const { GameLibrary, start } = await importLibrary().catch(downloadFailed);
    await start().catch(downloadFailed);
    return (this.#library ??= new GameLibrary(this));
  }

  /** After a crash, the database may have more than `localStorage`. */
  recover(): void {
    if (!this.storageKey) return;
    this.#isInStep = importCheckpoints()
      .then(async ({ isSetBack }) => {
        if (!(await isSetBack(this.storageKey))) return true;
        this.syncNow();
        return false;
      })
      .catch(() => false);
  }

  checkpointSoon(): void {
    if (!this.storageKey) return;
    this.#checkpoint ??= setTimeout(() => {
      this.#checkpoint = undefined;
      this.#writeCheckpoint().then(
        (isWritten) => isWritten || this.syncNow(),
        () => this.syncNow(),
      );
    }, CHECKPOINT_MS);
  }

  /** False if it is for the library to keep the game. */
  async #writeCheckpoint(): Promise<boolean> {
    const [text, key] = [this.request(), this.#board?.checkpointKey()];
    const { writeCheckpoint } = await importCheckpoints();
    if (!key || !(await this.#isInStep)) return false;
    await writeCheckpoint(this.storageKey, key, text);
    return true;
  }

  /** Requests that come while one is under way share the next. */
  syncNow(): void {
    if (!this.storageKey || !this.#board) return;
    if (this.#syncs > 0) this.#isSyncWanted = true;
    else void this.#sync();
  }

  async #sync(): Promise<void> {
    this.#syncs++;
    try {
      await (await this.load()).sync();
    } catch {
      if (this.hasWaiting()) this.warn("not-filed");
    }
    if (--this.#syncs > 0 || !this.#isSyncWanted) return;
    this.#isSyncWanted = false;
    this.syncNow();
  }

  close(): void {
    const isBehind = this.#syncs > 0 || (this.storageKey && !this.#board?.checkpointKey());
    if (isBehind) this.#lastRequest = this.#board?.request();
    else if (this.#checkpoint !== undefined) this.#writeCheckpoint().catch(() => {});
    clearTimeout(this.#checkpoint);
    this.#board = undefined;
    void (isBehind ? this.#sync() : Promise.resolve()).then(() => this.#library?.close());
  }

  request(): string {
    const request = this.#board?.request() ?? this.#lastRequest;
    if (request === undefined) throw leftPage();
    return request;
  }

  applyReply(reply: string): void {
    this.#isInStep = Promise.resolve(true);
    this.#board?.applyReply(reply);
  }

  hasWaiting(): boolean {
    return this.#board?.hasWaiting() ?? false;
  }

  async resume(entry: string): Promise<void> {
    const replay = await finishReplay(RawReplay.ofEntry(entry));
    if (this.#board) return this.#board.openEntry(replay);
    replay.free();
    throw leftPage();
  }
}
