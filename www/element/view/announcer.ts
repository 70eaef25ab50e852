import type { RawGameState } from "#board";
import type { Label, LabelSet } from "../labels.js";
import type { Captions } from "./captions.js";
import { kindName, kindRule, verdictText } from "./kind-words.js";
import { div, setAttributes } from "./nodes.js";
import { timeLeftText, type Times } from "./timer.js";

/** A label, and the values for its placeholders. */
export type Sentence = [Label, ...(string | number)[]];

/** Text is a sentence that has been worded already. */
type Speech = (Sentence | string)[];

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

/** What a screen reader hears: each move in brief, and the board on request. */
export class Announcer {
  #text = new Text();
  #alert = setAttributes(div("urgent"), { "aria-live": "assertive" });
  #isOdd = false;
  /** From a game of another kind until the next move in an ordinary one. */
  #isAway = false;
  #wasRetry: boolean | undefined;

  /** `element` is a live region, which has to be in the page well before its first words. */
  constructor(
    element: HTMLElement,
    private readonly captions: Captions,
    private readonly times: Times,
  ) {
    element.append(this.#text);
    element.after(this.#alert);
  }

  say(...sentence: Sentence): void {
    this.speak([sentence]);
  }

  /** For what the next move's words must not replace. */
  insist(phrase: string): void {
    this.#alert.textContent = phrase;
  }

  /** Call it with every state. */
  follow(state: RawGameState): void {
    this.#isAway ||= state.kind !== "ordinary";
    // The library can find a game to be a later try just after it was announced.
    if (state.isRetry && this.#wasRetry === false) this.game(state);
    this.#wasRetry = state.isRetry;
    if (state.over || !state.hasClockStarted) this.insist("");
  }

  move(state: RawGameState, merges: number[], newSquare: number, wins: boolean): void {
    const { labels } = this.captions;
    const { cells, columns, goal, over, kind } = state;
    this.#isAway = kind !== "ordinary";
    const sentences: Speech = merges.map((value): Sentence => ["saidMerge", labels.tile(value)]);
    sentences.push(newTile(labels, cells, columns, newSquare));
    if (wins) sentences.push(["overAndWon", labels.tile(goal)]);
    if (over) sentences.push(...this.#result(state));
    this.speak(sentences);
  }

  end(state: RawGameState): void {
    this.speak(this.#result(state));
  }

  timeUp(state: RawGameState): void {
    this.speak([["saidPhrase", this.captions.labels.text("outOfTime")], ...this.#result(state)]);
  }

  #result(state: RawGameState): Speech {
    const { labels } = this.captions;
    return [
      ["saidOver", state.score],
      state.isRetry ? kindRule(labels, state) : verdictText(labels, state),
    ];
  }

  /** A game that takes the board: its kind and its size, then its first tiles or where it stands. */
  game(state: RawGameState): void {
    const [{ cells, rows, columns, moves }, { labels }] = [state, this.captions];
    const tiles = cells.flatMap((value, square) =>
      value ? [newTile(labels, cells, columns, square)] : [],
    );
    const isNew = moves === 0 && tiles.length === 2;
    const size: Sentence = ["saidSize", rows, columns];
    const board: Speech = isNew ? [["saidNewGame"], size, ...tiles] : [size, ...this.#place(state)];
    this.speak([...this.#kind(state), ...board, ...(state.over ? this.#result(state) : [])]);
  }

  #kind(state: RawGameState): Speech {
    const { labels } = this.captions;
    if (state.kind === "ordinary") return this.#isAway ? [["saidOwnGame"]] : [];
    return [["saidPhrase", kindName(labels, state)], state.over ? "" : kindRule(labels, state)];
  }

  /** Where the game stands. */
  place(state: RawGameState, ...first: Speech): void {
    this.speak([...first, ...this.#place(state)]);
  }

  #place({ moves, score, over }: RawGameState): Speech {
    const left = over ? undefined : this.times.timeLeft();
    const time = left !== undefined && timeLeftText(this.captions.labels, left);
    return [["saidPlace", moves, score], time ? ["saidPhrase", time] : ""];
  }

  row({ cells, columns }: RawGameState, row: number): void {
    this.speak([
      ["saidRow", row + 1],
      ...cells
        .slice(row * columns, (row + 1) * columns)
        .map((value) => tile(this.captions.labels, value)),
    ]);
  }

  square(state: RawGameState, row: number, column: number): void {
    this.speak(this.describe(state, row * state.columns + column));
  }

  /** A square's place and its tile. */
  describe({ cells, columns }: RawGameState, square: number): Sentence[] {
    return [
      ["saidSquare", Math.floor(square / columns) + 1, (square % columns) + 1],
      tile(this.captions.labels, cells[square]),
    ];
  }

  speak(sentences: Speech): void {
    const { labels } = this.captions;
    const text = sentences
      .map((each) => (typeof each === "string" ? each : labels.text(...each)))
      .filter(Boolean)
      .join(" ");
    // The same words twice would be no change, and go unspoken.
    this.#isOdd = !this.#isOdd;
    this.#text.data = this.#isOdd ? `${text}\u00a0` : text;
  }
}
