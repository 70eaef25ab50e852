import type { RawGameState } from "#board";
import type { LabelSet } from "../labels.js";
import type { Captions } from "./captions.js";
import { setText } from "./nodes.js";

const TICK_MS = 200;
const HURRY_MS = 10_000;

/** In milliseconds. */
export interface Times {
  timePlayed(): number;
  timeLeft(): number | undefined;
}

export function clock(labels: LabelSet, milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return labels.text("clock", Math.floor(seconds / 60), String(seconds % 60).padStart(2, "0"));
}

/** What is left of a limit and, if the host asks, the time played and the move count. */
export class Timer {
  #text = new Text();
  #ticker: number | undefined;
  #game = { moves: 0, moveLimit: 0, timeLimit: 0 };

  constructor(
    private readonly element: HTMLElement,
    private readonly host: { timer: boolean },
    private readonly captions: Captions,
    private readonly times: Times,
  ) {
    element.append(this.#text);
    element.setAttribute("role", "timer");
    captions.add(() => this.#write());
  }

  close(): void {
    clearTimeout(this.#ticker);
  }

  render({ moves, moveLimit, timeLimit }: RawGameState): void {
    this.#game = { moves, moveLimit, timeLimit };
    this.#write();
  }

  #write(): void {
    const [{ moves, moveLimit, timeLimit }, { labels }] = [this.#game, this.captions];
    const isAsked = this.host.timer;
    if (!isAsked && !moveLimit && !timeLimit) return;
    const left = this.times.timeLeft();
    const time =
      left === undefined
        ? isAsked && clock(labels, this.times.timePlayed())
        : labels.text("timeLeft", clock(labels, left + 999));
    const count = moveLimit
      ? labels.text("movesLeft", Math.max(0, moveLimit - moves))
      : isAsked && labels.text("moveCount", moves);
    setText(this.#text, time && count ? labels.text("timer", time, count) : time || count || "");
    this.element.classList.toggle("hurry", Boolean(left && left <= HURRY_MS && moves));
    this.close();
    if (time) this.#ticker = setTimeout(() => this.#write(), TICK_MS);
  }
}
