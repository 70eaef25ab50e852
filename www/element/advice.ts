import type { Hint, Reason, ReviewedMove } from "../coach/types.js";
import { comparisonOf } from "../intl/comparison.js";
import { REASON_LABELS } from "../intl/reasons.js";
import type { Host } from "./attributes.js";
import { send } from "./events.js";
import type { Sentence } from "./view/announcer.js";
import type { GameView } from "./view/game-view.js";
import type { Layers } from "./view/layers.js";

/** A longer list would bury the sentence, and a whole row or chain needs none. */
const MOST_SQUARES_SAID = 3;

/** Shows and says what the coach has found. It all goes when the board changes. */
export class Advice {
  constructor(
    private readonly host: Host,
    private readonly view: GameView,
    private readonly layers: Layers,
  ) {}

  hint({ direction, reason, squares, trained }: Hint): void {
    const [{ coach, announcer }, { labels }] = [this.layers, this.view];
    this.layers.hint.show(direction);
    if (trained) coach.note.hide();
    else coach.note.show("plainSearch");
    this.layers.squares.show(squares, "plain");
    coach.reason.show(REASON_LABELS[reason], "hint");
    announcer.speak([
      ["saidHint", labels.text("hint"), labels.text(direction)],
      [REASON_LABELS[reason]],
      ...this.#named(squares),
    ]);
  }

  /** Puts a word or a figure on each other move, beside the hint's arrow. */
  compare(hint: Hint, verdicts: ReviewedMove[]): void {
    const { labels } = this.view;
    const { caption, ratings } = comparisonOf(hint, verdicts, labels.text.bind(labels));
    this.layers.hint.show(hint.direction, ratings);
    this.layers.coach.reason.show(caption, "compared");
    this.layers.announcer.speak([
      [caption],
      ...[...ratings].map(([way, rating]): Sentence => ["saidLoss", labels.text(way), rating]),
    ]);
  }

  warn({ reason = "risk", squares }: ReviewedMove): void {
    const [{ coach, announcer }, label] = [this.layers, REASON_LABELS[reason]];
    // A bare board has no line for the sentence.
    coach.note.show(this.host.controls === "none" ? label : "warningAgain");
    this.layers.squares.show(squares, "warning");
    coach.reason.show(label, "warning");
    announcer.speak([[label], ["warningAgain"], ...this.#named(squares)]);
  }

  /** Of a move that has been played, so its squares are gone. */
  warnLate(reason: Reason, movesAgo: number, { speaks = false } = {}): void {
    const { coach, announcer } = this.layers;
    const note = movesAgo === 1 ? "lastWasMistake" : "earlierWasMistake";
    coach.note.show(note);
    coach.reason.show(REASON_LABELS[reason], "late");
    if (speaks) announcer.speak([[note], [REASON_LABELS[reason]]]);
  }

  sendWarning({ played, grade, reason = "risk", squares }: ReviewedMove, score: number): void {
    send(this.host, "game-warning", { score, direction: played, grade, reason, squares });
  }

  #named(squares: number[]): Sentence[] {
    const { state } = this.view;
    if (!state || squares.length > MOST_SQUARES_SAID) return [];
    return squares.flatMap((square) => this.layers.announcer.describe(state, square));
  }
}
