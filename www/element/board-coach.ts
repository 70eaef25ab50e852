import type { RawBoard } from "#board";
import { Autoplay, type AutoplayHost } from "../coach/autoplay.js";
import { CoachClient } from "../coach/client.js";
import type { CoachOptions, ReviewOptions } from "../coach/options.js";
import type { Hint, Progress, Review, Thought } from "../coach/types.js";
import { leftPage, type CodedError, type Problem } from "./errors.js";
import type { GameView } from "./view/game-view.js";
import type { HintMarks } from "./view/hint-marks.js";

const HINT_MS = 30;

/** Asks the coach about one board, and shows or plays its answers. */
export class BoardCoach {
  readonly autoplay: Autoplay;
  #client = new CoachClient();
  #isClosed = false;

  constructor(
    host: AutoplayHost,
    private readonly board: RawBoard,
    private readonly view: GameView,
    private readonly marks: HintMarks,
    private readonly warn: (problem: Problem, retry: () => void) => void,
  ) {
    this.autoplay = new Autoplay(host, {
      canMove: () => !this.#isClosed && !view.state?.over,
      move: async (thought, isWanted) => {
        const hint = await this.#ask(thought, {}, isWanted, "autoplay");
        if (hint) board.play(hint.direction);
      },
      stopped: () => this.marks.hideNote(),
      failed: (error, retry) => this.#fail(error, retry),
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#client.close();
  }

  /** Undefined if no move is left, or if the board changed meanwhile. */
  async hint(options: CoachOptions): Promise<Hint | undefined> {
    const hint = await this.#ask({ ms: HINT_MS }, options, () => true, "hint");
    if (hint)
      this.view.layers?.announcer.hint(
        hint.direction,
        this.marks.show(hint.direction, hint.losses),
      );
    return hint;
  }

  /** A player who moves during the download still wants a hint, for the board as it is then. */
  hintForPlayer(): void {
    this.#load({})
      .then(() => this.hint({}))
      .catch((error: unknown) => this.#fail(error, () => this.hintForPlayer()));
  }

  async review(record: string, options: ReviewOptions): Promise<Review> {
    return (await this.#load(options)).review(record, options);
  }

  /** Gives the hint, and marks its aid, only if the board that was asked about is still there. */
  async #ask(
    thought: Thought,
    options: CoachOptions,
    isWanted: () => boolean,
    aid: "hint" | "autoplay",
  ): Promise<Hint | undefined> {
    const asked = this.board.state();
    try {
      if (asked.over) return undefined;
      const client = await this.#load(options);
      const hint = await client.hint(asked.cells, `${asked.rows}x${asked.columns}`, thought);
      if (this.#isClosed) throw leftPage();
      if (!hint || !isWanted() || !this.board.acceptHelp(asked, aid)) return undefined;
      if (!hint.trained) this.marks.showNote("plainSearch");
      return hint;
    } finally {
      asked.free();
    }
  }

  /** Shows the download on the board, unless the caller shows it. */
  async #load({ onProgress, signal }: ReviewOptions): Promise<CoachClient> {
    if (this.#client.isReady) return this.#client;
    const show = ({ done }: Progress): void => this.marks.showNote("coachLoading", done);
    const report = onProgress ?? show;
    try {
      report({ stage: "download", done: 0 });
      await this.#client.load(report, signal);
      this.view.toast.hide("coachFailed");
      return this.#client;
    } finally {
      if (!onProgress) this.marks.hideNote();
    }
  }

  #fail(error: unknown, retry: () => void): void {
    if (this.#isClosed) return;
    this.warn(
      (error as CodedError).code === "coach-blocked" ? "coach-blocked" : "coach-failed",
      retry,
    );
  }
}
