import type { RawGameState } from "#board";
import type { Label, LabelSet } from "../labels.js";
import type { Captions } from "./captions.js";
import { div, setText } from "./nodes.js";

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

export const ENDINGS = { stuck: "over", moves: "outOfMoves", time: "outOfTime" } as const;

/** It says 0:01 until the time is up. */
export const timeLeftText = (labels: LabelSet, milliseconds: number): string =>
  labels.text("timeLeft", clock(labels, milliseconds + 999));

/** What is left of a limit and, if the host asks, the time played and the move count. */
export class Timer {
  #text = new Text();
  #drain = div("drain");
  #ticker: number | undefined;
  #game = { moves: 0, moveLimit: 0, timeLimit: 0, ending: undefined as Label | undefined };

  constructor(
    private readonly element: HTMLElement,
    private readonly host: { timer: boolean },
    private readonly captions: Captions,
    private readonly times: Times,
    private readonly onHurry: (timeLeft: string) => void,
  ) {
    element.append(this.#text, this.#drain);
    element.setAttribute("role", "timer");
    captions.add(() => this.#write());
  }

  close(): void {
    clearTimeout(this.#ticker);
  }

  render({ moves, moveLimit, timeLimit, ending }: RawGameState): void {
    this.#game = { moves, moveLimit, timeLimit, ending: ending && ENDINGS[ending] };
    this.#write();
  }

  #write(): void {
    const [{ moves, moveLimit, timeLimit, ending }, { labels }] = [this.#game, this.captions];
    const isAsked = this.host.timer;
    if (!isAsked && !moveLimit && !timeLimit) return;
    const left = ending ? 0 : (this.times.timeLeft() ?? 0);
    const limit = timeLimit > 0 && (ending ? labels.text(ending) : timeLeftText(labels, left));
    const time = limit || (isAsked && clock(labels, this.times.timePlayed()));
    this.#drain.style.transform = timeLimit ? `scaleX(${left / 1000 / timeLimit})` : "";
    const count = moveLimit
      ? labels.text("movesLeft", Math.max(0, moveLimit - moves))
      : isAsked && labels.text("moveCount", moves);
    setText(this.#text, time && count ? labels.text("timer", time, count) : time || count || "");
    const isHurry = left > 0 && left <= HURRY_MS && left < timeLimit * 1000;
    if (isHurry && !this.element.matches(".hurry")) this.onHurry(timeLeftText(labels, left));
    this.element.classList.toggle("hurry", isHurry);
    this.close();
    if (time && !ending) this.#ticker = setTimeout(() => this.#write(), TICK_MS);
  }
}
