// A first visit's game, until the board's wasm has loaded. crates/starter-wasm plays it.
import { RawStarter, start, type StarterState } from "#starter";
import { oldKeys } from "../library/old-keys.js";
import { storageKeyOf, type AttributeName, type Host } from "./attributes.js";
import type { Faces } from "./faces.js";
import type { Action } from "./view/buttons.js";
import type { GameView } from "./view/game-view.js";
import { hideWordsUntil } from "./view/no-words.js";
import { isGameAttribute } from "./wanted-game.js";

/** A hidden page draws no frame. */
const LONGEST_FRAME_MS = 100;
const LONGEST_SWIPE_MS = 1000;
/** Besides the game's, the attributes that it reads only once. */
const READ_ONCE: AttributeName[] = ["storage-key", "readonly", "input", "letter-keys"];

/** Whether any element of the page has the board, and so every other has it at once. */
let hasBoard = false;

function hasSaves(storageKey: string): boolean {
  try {
    const isOurs = (key: string): boolean => key.startsWith(`${storageKey}:`);
    return Object.keys(localStorage).some(isOurs) || oldKeys(storageKey).length > 0;
  } catch {
    // Blocked storage has nothing.
    return false;
  }
}

/** Whether the game is more than a player, numbered tiles and a score. */
function needsBoard(host: Host & { faces?: Faces }): boolean {
  const { readonly, autoplay, moveLimit, timeLimit, timer, directionButtons, faces = {} } = host;
  const hasOwnTiles = host.palette === "prism" || Object.keys(faces).length > 0;
  return [readonly, autoplay, moveLimit, timeLimit, timer, directionButtons, hasOwnTiles].some(
    Boolean,
  );
}

function afterFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}

function afterRelease(page: Document): Promise<unknown> {
  return new Promise((resolve) => {
    for (const name of ["pointerup", "pointercancel"])
      page.addEventListener(name, resolve, { capture: true, once: true });
    setTimeout(resolve, LONGEST_SWIPE_MS);
  });
}

export class Starter {
  /** Settles once no finger is down. The board would know nothing of a swipe that is under way. */
  released: Promise<unknown> | undefined;
  #raw: RawStarter | undefined;
  #view: GameView | undefined;
  #game: (StarterState & { storageKey: string }) | undefined;
  /** What the player has asked for that only the board can do. */
  #waiting: Action[] = [];
  #dimming: Animation | undefined;
  #notePress = (): void => void (this.released = afterRelease(this.host.ownerDocument));

  constructor(
    private readonly host: Host,
    private readonly root: ShadowRoot,
  ) {}

  #isWanted(): boolean {
    return !hasBoard && !this.#game && !needsBoard(this.host) && !hasSaves(storageKeyOf(this.host));
  }

  /** Resolves once the tiles are on the screen, or are left to the board. */
  async show(openView: () => GameView, worded: Promise<void>): Promise<void> {
    if (!this.#isWanted()) return;
    // If the browser runs no wasm, the board says so.
    const hasStarted = await start().then(Boolean, () => false);
    if (!hasStarted || !this.#isWanted() || !this.host.isConnected) return;
    const view = (this.#view = openView());
    this.#raw = this.#deal(view);
    if (!this.#raw) return;
    hideWordsUntil(worded, view);
    view.showIn(this.root);
    this.host.ownerDocument.addEventListener("pointerdown", this.#notePress, true);
    await afterFrame();
  }

  #deal(view: GameView): RawStarter | undefined {
    const { host, root } = this;
    const storageKey = storageKeyOf(host);
    const options = {
      size: host.size,
      seed: host.seed,
      goal: host.goal,
      takesPageInput: host.input === "page",
      hasLetterKeys: host.letterKeys === "on",
      animates: host.animation !== "none",
    };
    return RawStarter.deal(view.grid, host, root, storageKey, options, {
      painted: (state) => {
        this.#game = { ...state, storageKey };
        view.renderFrame({ ...state, isBeginner: true });
      },
      // Not while Rust is running, since it frees Rust's listeners.
      act: (action) => queueMicrotask(() => this.act(action)),
    });
  }

  /** Keeps a command for the board. No move may overtake it. */
  act(action: Action): void {
    if (action === "redo" || (action === "undo" && !this.#game?.canUndo)) return;
    this.#waiting.push(action);
    this.stop();
  }

  followAttribute(name: AttributeName): void {
    if (isGameAttribute(name) || READ_ONCE.includes(name)) this.stop();
  }

  /** Takes no more input. If the board keeps the player waiting, the tiles dim. */
  stop(): void {
    if (!this.#raw) return;
    this.#raw.free();
    this.#raw = undefined;
    this.host.ownerDocument.removeEventListener("pointerdown", this.#notePress, true);
    const timing = { delay: 200, duration: 200, fill: "forwards" } as const;
    this.#dimming = this.#view?.grid.animate({ opacity: 0.6 }, timing);
  }

  /**
   * Gives the game for the board's `takeOver`, unless it was begun under another storage key.
   * The commands follow `ready`, so a host that awaits it hears of a win.
   */
  handOver(ready: Promise<void>, act: (action: Action) => void): string | undefined {
    const [game, waiting] = [this.#game, this.#waiting.splice(0)];
    this.stop();
    this.#dimming?.cancel();
    [this.#game, this.#view, hasBoard] = [undefined, undefined, true];
    if (game?.storageKey !== storageKeyOf(this.host)) return undefined;
    ready.then(() => waiting.forEach(act)).catch(() => {});
    return game.text;
  }
}
