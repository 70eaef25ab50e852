import { acceptHelp, type RawBoard, type RawGameState } from "#board";
import { Autoplay } from "../coach/autoplay.js";
import { CoachClient } from "../coach/client.js";
import type { CoachOptions, ReviewOptions } from "../coach/options.js";
import type { Hint, Progress, Review } from "../coach/types.js";
import type { Direction } from "../engine/types.js";
import { Advice } from "./advice.js";
import type { Host } from "./attributes.js";
import { leftPage } from "../engine/errors.js";
import { type CodedError, type Problem } from "./errors.js";
import type { Label } from "./labels.js";
import { LateWarner } from "./late-warner.js";
import type { GameView } from "./view/game-view.js";
import type { Layers } from "./view/layers.js";
import { Warner } from "./warner.js";

/** Asks the coach about one board, and shows or plays its answers. */
export class BoardCoach {
  readonly autoplay: Autoplay;
  readonly warner: Warner;
  readonly lateWarner: LateWarner;
  #advice: Advice;
  #client = new CoachClient();
  #lastHint: Hint | undefined;
  #isClosed = false;

  constructor(
    host: Host,
    private readonly board: RawBoard,
    private readonly view: GameView,
    private readonly layers: Layers,
    private readonly warn: (problem: Problem, retry: () => void) => void,
  ) {
    const fail = (error: unknown, retry: () => void): void => this.#fail(error, retry);
    this.#advice = new Advice(host, view, layers);
    const loadForWarnings = (): Promise<CoachClient> => this.#load({}, "warningsLoading");
    this.warner = new Warner(host, board, loadForWarnings, fail);
    this.lateWarner = new LateWarner(host, board, this.#advice, loadForWarnings);
    this.autoplay = new Autoplay(host, {
      canMove: () => !this.#isClosed && !view.state?.over,
      move: async (averageMs, isWanted) => {
        const hint = await this.#ask(averageMs, {}, isWanted, "autoplay");
        if (hint) board.play(hint.direction);
        if (hint && !hint.trained) layers.coach.note.show("plainSearch");
      },
      stopped: () => layers.coach.note.hide(),
      failed: fail,
    });
  }

  close(): void {
    this.#isClosed = true;
    this.warner.close();
    this.#client.close();
  }

  /** Undefined if no move is left, or if the board changed meanwhile. */
  async hint(options: CoachOptions): Promise<Hint | undefined> {
    const hint = await this.#ask(undefined, options, () => true, "hint");
    if (hint) this.#advice.hint((this.#lastHint = hint));
    return hint;
  }

  /** A player who moves during the download still wants a hint, for the board as it is then. */
  hintForPlayer(isWanted = (): boolean => true): void {
    this.#load({})
      .then(() => (isWanted() ? this.hint({}) : undefined))
      .catch((error: unknown) => this.#fail(error, () => this.hintForPlayer()));
  }

  /** Changes between the hint's sentence and the verdicts on the other moves. */
  toggleComparison(): void {
    const [hint, { reason }, { state }] = [this.#lastHint, this.layers.coach, this.view];
    if (!hint || !state) return;
    if (reason.kind === "compared") return this.#advice.hint(hint);
    const legal = Object.keys(hint.values) as Direction[];
    Promise.all(legal.map((direction) => this.#client.judge(state, direction))).then(
      (verdicts) =>
        hint === this.#lastHint && reason.kind === "hint" && this.#advice.compare(hint, verdicts),
      (error: unknown) => this.#fail(error, () => this.hintForPlayer()),
    );
  }

  /** Explains a move that the board has held back. */
  showWarning(direction: Direction, state: RawGameState): void {
    const { position, score } = state;
    this.view.layers?.effects.nudge(direction);
    this.#client.judge(state, direction).then(
      (verdict) => {
        if (position === this.view.state?.position) this.#advice.warn(verdict);
        this.#advice.sendWarning(verdict, score);
      },
      (error: unknown) => this.#fail(error, () => this.warner.update()),
    );
  }

  async review(record: string, options: ReviewOptions): Promise<Review> {
    return (await this.#load(options)).review(record, options);
  }

  /** Gives the hint, and marks its aid, only if the board that was asked about is still there. */
  async #ask(
    averageMs: number | undefined,
    options: CoachOptions,
    isWanted: () => boolean,
    aid: "hint" | "autoplay",
  ): Promise<Hint | undefined> {
    const asked = this.board.state();
    if (asked.over) return undefined;
    const client = await this.#load(options);
    const hint = await client.hint(asked, averageMs);
    if (this.#isClosed) throw leftPage();
    return hint && isWanted() && acceptHelp(this.board, asked, aid) ? hint : undefined;
  }

  /** Shows the download on the board, unless the caller shows it. */
  async #load(
    { onProgress, signal }: ReviewOptions,
    note: Label = "coachLoading",
  ): Promise<CoachClient> {
    if (this.#client.isReady) return this.#client;
    const show = ({ done }: Progress): void => this.layers.coach.note.show(note, done);
    const report = onProgress ?? show;
    try {
      report({ stage: "download", done: 0 });
      await this.#client.load(report, signal);
      this.view.toast.hide("coachFailed");
      return this.#client;
    } finally {
      if (!onProgress) this.layers.coach.note.hide();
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
