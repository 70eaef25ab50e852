// A finished review, beside the viewer's board.
import type { Game2048Element, Grade, Review, ReviewedMove } from "../../element/index.js";
import { button, say } from "./dialogs.js";
import { LossChart } from "./loss-chart.js";
import { make } from "./nodes.js";
import { PLAIN_SEARCH, capitalised, isEqual, lossText, number, sizeOf } from "./wording.js";

const GRADES: Record<Grade, string> = {
  best: "the best move",
  good: "a good move",
  inaccuracy: "an inaccuracy",
  mistake: "a mistake",
  blunder: "a blunder",
};
const COSTLIEST_SHOWN = 3;

const isSlip = ({ grade }: ReviewedMove): boolean => grade !== "best" && grade !== "good";
const isMistake = ({ grade }: ReviewedMove): boolean => grade === "mistake" || grade === "blunder";

function verdictText({ played, best, loss, grade }: ReviewedMove): string {
  const verdict = `${capitalised(played)} was ${GRADES[grade]}`;
  if (grade === "best") return `${verdict}.`;
  if (isEqual(loss)) return `${capitalised(played)} was as good as ${best}.`;
  return `${verdict} (${lossText(loss)}). Better: ${best}.`;
}

export class Report {
  readonly summary: HTMLElement;
  readonly details: HTMLElement;
  readonly nextButton: HTMLButtonElement;
  #board: Game2048Element;
  #moves: ReviewedMove[];
  #goTo: (index: number) => void;
  #chart: LossChart;
  #verdict = make("p", { class: "verdict", role: "status" });
  #costliest: { index: number; move: ReviewedMove }[] = [];

  constructor(
    board: Game2048Element,
    { accuracy, moves }: Review,
    goToMove: (move: number) => void,
  ) {
    this.#board = board;
    this.#moves = moves;
    this.#goTo = (index) => goToMove(board.firstMove + index);
    this.#chart = new LossChart(moves, this.#goTo);
    const counts = new Map(Object.keys(GRADES).map((grade) => [grade, 0]));
    for (const [index, move] of moves.entries()) {
      counts.set(move.grade, (counts.get(move.grade) ?? 0) + 1);
      if (isSlip(move)) this.#rank(index, move);
    }
    const tally = [...counts].map(([grade, count]) =>
      make(
        "div",
        { class: grade },
        make("dt", {}, capitalised(grade)),
        make("dd", {}, number(count)),
      ),
    );
    const rows = this.#costliest.map(({ index, move }) => make("li", {}, this.#row(index, move)));
    this.summary = make(
      "div",
      {},
      this.#verdict,
      make(
        "div",
        { class: "accuracy" },
        make("h3", {}, "Costliest moves"),
        make("span", {}, make("b", {}, `${accuracy.toFixed(1)}%`), " accuracy"),
      ),
      rows.length > 0
        ? make("ol", { class: "costliest" }, ...rows)
        : make("p", {}, "No move cost much."),
      this.#chart.element,
    );
    this.details = make(
      "div",
      {},
      make("dl", { class: "grades" }, ...tally),
      sizeOf(board) !== "4x4" && make("small", {}, PLAIN_SEARCH),
    );
    this.nextButton = button("Next mistake", () => this.#nextMistake());
    board.addEventListener("game-change", () => this.#show());
  }

  /** Opens on the costliest move. */
  begin(): void {
    this.#goTo(this.#costliest[0]?.index ?? 0);
    this.#show();
  }

  #rank(index: number, move: ReviewedMove): void {
    const ranked = [...this.#costliest, { index, move }].sort((a, b) => b.move.loss - a.move.loss);
    this.#costliest = ranked.slice(0, COSTLIEST_SHOWN);
  }

  #row(index: number, { best, loss, grade }: ReviewedMove): HTMLElement {
    const place = make("small", {}, `Move ${number(this.#board.firstMove + index)} `);
    const lines = [place, make("b", {}, lossText(loss)), make("small", {}, ` Play ${best}`)];
    return button(lines, () => this.#goTo(index), { class: grade });
  }

  get #index(): number {
    return this.#board.moves - this.#board.firstMove;
  }

  /** Goes round to the start. A game with no mistake offers its inaccuracies. */
  #nextMistake(): void {
    const matches = this.#moves.some(isMistake) ? isMistake : isSlip;
    const here = this.#index;
    const later = this.#moves.findIndex((move, index) => index > here && matches(move));
    const next = later >= 0 ? later : this.#moves.findIndex(matches);
    if (next >= 0) this.#goTo(next);
    else say("This game has no mistakes.");
  }

  /** The verdict is on the move that was played from the board on show. */
  #show(): void {
    const move = this.#moves[this.#index];
    this.#chart.mark(this.#index);
    this.#verdict.className = `verdict ${move?.grade ?? ""}`;
    this.#verdict.textContent = move ? verdictText(move) : "No move was played from here.";
    if (move && move.grade !== "best") this.#board.point(move.best);
  }
}
