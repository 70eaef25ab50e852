import type { LabelSet } from "../labels.js";
import type { Captions } from "./captions.js";
import { part, setText } from "./nodes.js";

const TICK_MS = 250;

export function clock(labels: LabelSet, milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return labels.text("clock", Math.floor(seconds / 60), String(seconds % 60).padStart(2, "0"));
}

/** The time played and the move count. */
export class Timer {
  #text = new Text();
  readonly element = part("timer", this.#text);
  #ticker: number | undefined;
  #moves = 0;

  constructor(
    private readonly captions: Captions,
    private readonly timePlayed: () => number,
  ) {}

  setShown(isShown: boolean): void {
    clearInterval(this.#ticker);
    this.#ticker = isShown ? setInterval(() => this.render(), TICK_MS) : undefined;
    this.render();
  }

  render(moves = this.#moves): void {
    this.#moves = moves;
    if (this.#ticker === undefined) return;
    const { labels } = this.captions;
    setText(
      this.#text,
      labels.text("timer", clock(labels, this.timePlayed()), labels.text("moveCount", moves)),
    );
  }
}
