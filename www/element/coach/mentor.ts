import { Fact, type RawQuestion, type RawTable } from "#board";
import { addMoves, hintOf } from "../../coach/answers.js";
import type { Hint, Review, ReviewedMove } from "../../coach/types.js";
import { checkText } from "../../engine/arguments.js";
import { DIRECTIONS } from "../../engine/types.js";
import type { Labels } from "../labels.js";
import type { Line } from "./line.js";
import { Blocked, leave, visit } from "./office.js";
import type { CoachOptions, ReviewOptions } from "./options.js";

const HINT_MS = 30;

let reviewsOpened = 0;

/** A failure to load the coach, in the element's words. */
export class Unavailable extends Error {
  constructor(
    readonly label: keyof Labels,
    labels: Labels,
    cause: unknown,
  ) {
    super(labels[label], { cause });
  }
}

/** One board's use of the coach. It lasts as long as the element is on the page. */
export class Mentor {
  #table: RawTable | undefined;
  #labels: () => Labels;

  constructor(table: RawTable, labels: () => Labels) {
    this.#table = table;
    this.#labels = labels;
  }

  get table(): RawTable {
    if (!this.#table) throw new Error("The game has left the page.");
    return this.#table;
  }

  close(): void {
    this.#table = undefined;
    leave(this);
  }

  /** Shows the download on the board, unless the caller shows it. */
  async #line({ onProgress }: CoachOptions): Promise<Line> {
    let isNoted = false;
    try {
      return await visit(this, (done) => {
        if (onProgress) return onProgress({ stage: "download", done });
        this.#table?.note("coachLoading", done * 100);
        isNoted = true;
      });
    } catch (cause) {
      if (!this.#table) throw cause;
      throw new Unavailable(
        cause instanceof Blocked ? "coachBlocked" : "coachFailed",
        this.#labels(),
        cause,
      );
    } finally {
      if (isNoted) this.#table?.note("");
    }
  }

  /** Thinks about the board as it is now. Gives the hint if `use` found that board still there. */
  async consult(
    ms: number,
    use: (asked: RawQuestion, hint: Hint) => boolean,
    options: CoachOptions = {},
  ): Promise<Hint | undefined> {
    const { table } = this;
    if (table.fact(Fact.Over)) return undefined;
    const [asked, cells] = [table.question(), table.cells()];
    const size = `${table.fact(Fact.Rows)}x${table.fact(Fact.Columns)}`;
    try {
      const hint = hintOf(await (await this.#line(options)).call("hint", cells, size, ms));
      if (!hint || !use(asked, hint)) return undefined;
      if (!hint.trained) this.#table?.note("plainSearch");
      return hint;
    } finally {
      asked.free();
    }
  }

  hint(options?: CoachOptions): Promise<Hint | undefined> {
    const show = (asked: RawQuestion, { direction, losses }: Hint): boolean => {
      const tenths = Int32Array.from(DIRECTIONS, (way) => Math.round((losses[way] ?? -1) * 10));
      return this.table.take_hint(asked, direction, tenths);
    };
    return this.consult(HINT_MS, show, options);
  }

  async review(record: string, { signal, onProgress }: ReviewOptions): Promise<Review> {
    checkText(record);
    signal?.throwIfAborted();
    const line = await unlessAborted(this.#line({ onProgress }), signal);
    const [id, moves]: [number, ReviewedMove[]] = [reviewsOpened++, []];
    await line.call("openReview", id, record);
    try {
      for (;;) {
        const { numbers, length, accuracy } = await line.call("advanceReview", id);
        signal?.throwIfAborted();
        addMoves(moves, numbers);
        onProgress?.({ stage: "review", done: length ? moves.length / length : 1 });
        if (moves.length === length) return { accuracy, moves };
      }
    } finally {
      // A line that has closed took the review with it.
      line.call("closeReview", id).catch(() => {});
    }
  }
}

/** The download goes on, since the next question will need it. */
function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason as Error);
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}
