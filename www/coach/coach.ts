import { RawCoach, RawReview, start } from "#coach";
import { loadWeights } from "#weights";
import { badArgument, withCode } from "../engine/errors.js";
import type { Direction } from "../engine/types.js";
import type { Hint, HintOptions, Review, ReviewedMove, ReviewStep } from "./types.js";

/** One network serves every `Coach`: it takes 25 MB, and wasm memory never shrinks. */
let shared: Promise<RawCoach> | undefined;
let holders = 0;

function readNetwork(): Promise<RawCoach> {
  return start()
    .then(() => loadWeights((file) => RawCoach.read(file)))
    .catch((error: unknown) => {
      shared = undefined;
      // A failed download is the platform's own error, which has none of our codes.
      if (error instanceof Error && !("details" in error)) withCode(error, "coach-failed");
      throw error;
    });
}

/** Hints and reviews. It thinks on the caller's thread. */
export class Coach {
  #raw: RawCoach | undefined;

  private constructor(raw: RawCoach) {
    if (!(raw instanceof RawCoach))
      throw badArgument(new TypeError("Use `await Coach.load()` to get a coach."));
    this.#raw = raw;
  }

  static async load(): Promise<Coach> {
    holders++;
    try {
      return new Coach(await (shared ??= readNetwork()));
    } catch (error) {
      holders--;
      throw error;
    }
  }

  get #coach(): RawCoach {
    if (!this.#raw) throw badArgument(new Error("This coach has been freed."));
    return this.#raw;
  }

  /** Undefined if no move is left. With no limit, it is the move that `judge` calls best. */
  hint(cells: ArrayLike<number>, options: HintOptions = {}): Hint | undefined {
    return this.#coach.hint(cells, options) as Hint | undefined;
  }

  /** The verdict on one legal move, as a review gives it. A board always gets the same one. */
  judge(
    cells: ArrayLike<number>,
    direction: Direction,
    options: Pick<HintOptions, "size"> = {},
  ): ReviewedMove {
    return this.#coach.judge(cells, options, String(direction)) as ReviewedMove;
  }

  /** Grades every move of a record, or of any other text that `Game.parse` takes. */
  review(record: string): Review {
    const coach = this.#coach;
    const raw = RawReview.start(record);
    const { review } = raw.advance(coach, Infinity) as ReviewStep;
    raw.free();
    return review;
  }

  /** The network's memory is reused once every coach has been freed. */
  free(): void {
    if (this.#raw && --holders === 0) {
      this.#raw.free();
      shared = undefined;
    }
    this.#raw = undefined;
  }
}
