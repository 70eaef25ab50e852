import type { RawGameState } from "#board";
import type { Direction } from "../../engine/types.js";
import type { Label, LabelSet } from "../labels.js";
import type { Captions } from "./captions.js";

/** A label, and the values for its placeholders. */
type Sentence = [Label, ...(string | number)[]];

const tile = (labels: LabelSet, value = 0): Sentence => [
  value ? "saidTile" : "saidEmpty",
  labels.tile(value),
];

const newTile = (labels: LabelSet, cells: number[], columns: number, square: number): Sentence => [
  "saidSpawn",
  labels.tile(cells[square]),
  Math.floor(square / columns) + 1,
  (square % columns) + 1,
];

/** Some squares of a board. */
export interface Marked {
  cells: number[];
  columns: number;
  squares: number[];
}

/** A longer list would bury the sentence, and a whole row or chain needs none. */
const MOST_SQUARES_SAID = 3;

const markedTiles = (labels: LabelSet, { cells, columns, squares }: Marked): Sentence[] =>
  (squares.length > MOST_SQUARES_SAID ? [] : squares).flatMap((square): Sentence[] => [
    ["saidSquare", Math.floor(square / columns) + 1, (square % columns) + 1],
    tile(labels, cells[square]),
  ]);

/** What a screen reader hears: each move in brief, and the board on request. */
export class Announcer {
  #text = new Text();
  #isOdd = false;

  /** `element` is a live region, which has to be in the page well before its first words. */
  constructor(
    element: HTMLElement,
    private readonly captions: Captions,
  ) {
    element.append(this.#text);
  }

  say(...sentence: Sentence): void {
    this.#speak([sentence]);
  }

  move(
    { cells, columns, goal, over, score }: RawGameState,
    merges: number[],
    newSquare: number,
    wins: boolean,
  ): void {
    const { labels } = this.captions;
    const sentences = merges.map((value): Sentence => ["saidMerge", labels.tile(value)]);
    sentences.push(newTile(labels, cells, columns, newSquare));
    if (wins) sentences.push(["overAndWon", labels.tile(goal)]);
    if (over) sentences.push(["saidOver", score]);
    this.#speak(sentences);
  }

  /** A game that takes the board: its size, then its first tiles or where it stands. */
  game({ cells, rows, columns, moves, score }: RawGameState): void {
    const tiles = cells.flatMap((value, square) =>
      value ? [newTile(this.captions.labels, cells, columns, square)] : [],
    );
    const isNew = moves === 0 && tiles.length === 2;
    const size: Sentence = ["saidSize", rows, columns];
    this.#speak(isNew ? [["saidNewGame"], size, ...tiles] : [size, ["saidPlace", moves, score]]);
  }

  row({ cells, columns }: RawGameState, row: number): void {
    this.#speak([
      ["saidRow", row + 1],
      ...cells
        .slice(row * columns, (row + 1) * columns)
        .map((value) => tile(this.captions.labels, value)),
    ]);
  }

  square({ cells, columns }: RawGameState, row: number, column: number): void {
    this.#speak([
      ["saidSquare", row + 1, column + 1],
      tile(this.captions.labels, cells[row * columns + column]),
    ]);
  }

  hint(best: Direction, reason: Label, marked: Marked): void {
    const { labels } = this.captions;
    this.#speak([
      ["saidHint", labels.text("hint"), labels.text(best)],
      [reason],
      ...markedTiles(labels, marked),
    ]);
  }

  warning(reason: Label, marked: Marked): void {
    this.#speak([[reason], ["warningAgain"], ...markedTiles(this.captions.labels, marked)]);
  }

  losses(others: [Direction, string][]): void {
    const { labels } = this.captions;
    this.#speak([
      ["lossAbout"],
      ...others.map(([direction, loss]): Sentence => ["saidLoss", labels.text(direction), loss]),
    ]);
  }

  #speak(sentences: Sentence[]): void {
    const text = sentences.map((sentence) => this.captions.labels.text(...sentence)).join(" ");
    // The same words twice would be no change, and go unspoken.
    this.#isOdd = !this.#isOdd;
    this.#text.data = this.#isOdd ? `${text}\u00a0` : text;
  }
}
