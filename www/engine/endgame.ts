import { RawEndgame, startNow } from "#engine";
import { badArgument } from "./errors.js";
import type { Direction } from "./types.js";

export interface EndgameOptions {
  /** Hears how far the solving has come, from 0 to 1. */
  onProgress?: (done: number) => void;
}

/** Each legal move's chance of winning under perfect play, from 0 to 1. */
export type Chances = Partial<Record<Direction, number>>;

/**
 * A 4×4 position and its `tile`, solved exactly. The tiles of that value or more are locked, and the
 * aim is to double `tile` on its square while the others stand still.
 */
export class Endgame {
  #raw: RawEndgame | undefined;

  /** It solves on the caller's thread, which may take seconds. */
  constructor(cells: ArrayLike<number>, tile: number, options: EndgameOptions = {}) {
    startNow();
    this.#raw = RawEndgame.solve(cells, tile, options.onProgress ?? (() => {}));
  }

  /** What a move from `cells` does to the endgame of `start`, with no solving. Undefined if it is not legal. */
  static outcome(
    start: ArrayLike<number>,
    tile: number,
    cells: ArrayLike<number>,
    direction: Direction,
  ): "wins" | "loses" | "goes-on" | undefined {
    startNow();
    return RawEndgame.outcome(start, tile, cells, direction) as ReturnType<typeof Endgame.outcome>;
  }

  /** For its position, or any that it leads to. */
  chances(cells: ArrayLike<number>): Chances {
    if (!this.#raw) throw badArgument(new Error("This endgame has been freed."));
    return this.#raw.chances(cells) as Chances;
  }

  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }
}
