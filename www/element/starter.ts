// A first visit's game, until the board's wasm has loaded. crates/starter-wasm plays it.
import { RawStarter, start } from "#starter";
import { oldKeys } from "../library/old-keys.js";
import { storageKeyOf, type Host } from "./attributes.js";
import { LabelSet, type Label } from "./labels.js";
import type { GameView } from "./view/game-view.js";

/** A hidden page draws no frame. */
const LONGEST_FRAME_MS = 100;

/** Whether any element of the page has the board, and so every other has it at once. */
let hasBoard = false;

class NoWords extends LabelSet {
  override text(name: Label): string {
    return name === "title" ? super.text(name) : "";
  }
}

/** Tiles need no language, so they do not wait for one. */
function hideWordsUntil(worded: Promise<void>, view: GameView): void {
  const { labels } = view;
  view.setLabels(new NoWords(labels.language, labels.given));
  void worded.then(() => view.labels instanceof NoWords && view.setLabels(labels));
}

function hasSaves(storageKey: string): boolean {
  try {
    const isOurs = (key: string): boolean => key.startsWith(`${storageKey}:`);
    return Object.keys(localStorage).some(isOurs) || oldKeys(storageKey).length > 0;
  } catch {
    // Blocked storage has nothing.
    return false;
  }
}

function afterFrame(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}

export class Starter {
  #raw: RawStarter | undefined;
  #game: { storageKey: string; text: string } | undefined;

  constructor(
    private readonly host: Host & { faces?: object },
    private readonly root: ShadowRoot,
  ) {}

  /** Whether the game will be a new one, which the player can begin without the board. */
  #isWanted(): boolean {
    const { readonly, autoplay, moveLimit, timeLimit, faces = {} } = this.host;
    const needsBoard = readonly || autoplay || moveLimit || timeLimit || Object.keys(faces).length;
    return !hasBoard && !needsBoard && !this.#game && !hasSaves(storageKeyOf(this.host));
  }

  /** Resolves once the tiles are on the screen, or are left to the board. */
  async show(
    openView: () => GameView,
    styled: Promise<void>,
    worded: Promise<void>,
  ): Promise<void> {
    if (!this.#isWanted()) return;
    try {
      await Promise.all([start(), styled]);
      if (!this.#isWanted() || !this.host.isConnected) return;
      const view = openView();
      hideWordsUntil(worded, view);
      this.#deal(view);
      if (this.#raw) await afterFrame();
    } catch {
      // The browser runs no wasm, which the board will say.
    }
  }

  #deal(view: GameView): void {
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
    this.#raw = RawStarter.deal(
      view.grid,
      host,
      root,
      storageKey,
      options,
      ({ text, ...state }) => {
        this.#game = { storageKey, text };
        view.renderFrame({ ...state, isBeginner: true });
      },
    );
    if (this.#raw) view.showIn(root);
  }

  /** Takes no more input. The tiles stay. */
  stop(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }

  /** Gives the game for the board's `takeOver`, unless it was begun under another storage key. */
  handOver(): string | undefined {
    const game = this.#game;
    this.stop();
    [this.#game, hasBoard] = [undefined, true];
    return game?.storageKey === storageKeyOf(this.host) ? game.text : undefined;
  }
}
