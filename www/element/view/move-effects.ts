import type { RawGameState } from "#board";
import type { Direction } from "../../engine/types.js";
import type { Host } from "../attributes.js";
import type { Captions } from "./captions.js";
import { div, setAttributes, setText, untranslated } from "./nodes.js";

export type EffectPlaces = Record<"score" | "boardArea", HTMLElement>;

const TICK_MS = 12;

/** Only a change of name restarts an animation, so each has two, which take turns. */
const nextParity = (element: Element): string => (element.matches(".odd") ? "even" : "odd");

const decoration = (name: string, ...content: Node[]): HTMLElement =>
  setAttributes(div(name, ...content), { "aria-hidden": "true" });

/** What a move sets going around the tiles. It goes on through the moves that follow. */
export class MoveEffects {
  #gainText = new Text();
  #gain = untranslated(decoration("gain", this.#gainText));
  #confetti = div("");
  #record: HTMLElement;

  constructor(
    private readonly host: Host,
    private readonly places: EffectPlaces,
    private readonly captions: Captions,
  ) {
    const newBest = captions.text((labels) => labels.text("newBest"));
    this.#record = decoration("record", div("", newBest));
    places.score.append(this.#gain);
    places.boardArea.append(this.#record, decoration("marks", this.#confetti));
  }

  show(gain: number, wins: boolean, state: RawGameState, before = state): void {
    if (!gain) return;
    if (this.host.vibration && !this.host.autoplay) navigator.vibrate?.(TICK_MS);
    setText(this.#gainText, this.captions.labels.text("gain", gain));
    this.#gain.className = `gain ${nextParity(this.#gain)}`;
    // A first game passes no best, and the result tells of its own.
    if (state.isBest && !before.isBest && before.best > 0 && !state.isBeginner && !state.over)
      this.#record.className = `record ${nextParity(this.#record)}`;
    if (!wins) return;
    const square = state.cells.indexOf(state.goal);
    const [row, column] = [Math.floor(square / state.columns), square % state.columns];
    this.#confetti.className = `confetti y-${row} x-${column} ${nextParity(this.#confetti)}`;
  }

  /** Shows that a move went nowhere. */
  nudge(direction: Direction): void {
    const { boardArea } = this.places;
    boardArea.className = `board-area nudge-${direction} ${nextParity(boardArea)}`;
  }
}
