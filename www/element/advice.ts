import type { Hint, ReviewedMove } from "../coach/types.js";
import { REASON_LABELS } from "../intl/reasons.js";
import type { Host } from "./attributes.js";
import { send } from "./events.js";
import type { Marked } from "./view/announcer.js";
import type { GameView } from "./view/game-view.js";
import type { Layers } from "./view/layers.js";

/** Shows and says what the coach has found. It all goes when the board changes. */
export class Advice {
  constructor(
    private readonly host: Host,
    private readonly view: GameView,
    private readonly layers: Layers,
  ) {}

  hint({ direction, reason, squares, trained }: Hint): void {
    const { hint, announcer } = this.layers;
    hint.show(direction);
    if (trained) hint.hideNote();
    else hint.showNote("plainSearch");
    this.layers.squares.show(squares, "plain");
    this.layers.reason.show(REASON_LABELS[reason], "hint");
    announcer.hint(direction, REASON_LABELS[reason], this.#marked(squares));
  }

  /** Puts each other move's loss beside the hint's arrow. */
  compare({ direction }: Hint, verdicts: ReviewedMove[]): void {
    const losses = Object.fromEntries(verdicts.map(({ played, loss }) => [played, loss]));
    this.layers.reason.show("lossAbout", "compared");
    this.layers.announcer.losses(this.layers.hint.show(direction, losses));
  }

  warn({ reason = "risk", squares }: ReviewedMove): void {
    const label = REASON_LABELS[reason];
    // A bare board has no line for the sentence.
    this.layers.hint.showNote(this.host.controls === "none" ? label : "warningAgain");
    this.layers.squares.show(squares, "warning");
    this.layers.reason.show(label, "warning");
    this.layers.announcer.warning(label, this.#marked(squares));
  }

  sendWarning({ played, grade, reason = "risk", squares }: ReviewedMove, score: number): void {
    send(this.host, "game-warning", { score, direction: played, grade, reason, squares });
  }

  #marked(squares: number[]): Marked {
    const { cells = [], columns = 1 } = this.view.state ?? {};
    return { cells, columns, squares };
  }
}
