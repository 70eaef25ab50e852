import type { Direction } from "../../engine/types.js";
import type { Captions } from "./captions.js";
import { div, setAttributes, setText, untranslated } from "./nodes.js";

export type EffectPlaces = Record<"score" | "boardArea", HTMLElement>;

/** Only a change of name restarts an animation, so each has two, which take turns. */
const nextParity = (element: Element): string => (element.matches(".odd") ? "even" : "odd");

/** What a move sets going around the tiles. */
export class MoveEffects {
  #gainText = new Text();
  #gain = setAttributes(untranslated(div("gain", this.#gainText)), { "aria-hidden": "true" });

  constructor(
    private readonly places: EffectPlaces,
    private readonly captions: Captions,
  ) {
    places.score.append(this.#gain);
  }

  showGain(gain: number): void {
    if (!gain) return;
    setText(this.#gainText, this.captions.labels.text("gain", gain));
    this.#gain.className = `gain ${nextParity(this.#gain)}`;
  }

  /** Shows that a move went nowhere. */
  nudge(direction: Direction): void {
    const { boardArea } = this.places;
    boardArea.className = `board-area nudge-${direction} ${nextParity(boardArea)}`;
  }
}
