import type { Hint } from "../../coach/types.js";
import { DIRECTIONS, type Direction } from "../../engine/types.js";
import type { Captions } from "./captions.js";
import { icon } from "./icons.js";
import { div, part, setAttributes } from "./nodes.js";

/** An arrow on the board, and how the other moves compare. */
export class HintMarks {
  #marks = DIRECTIONS.map((direction) => {
    const text = new Text();
    return { direction, text, element: div("", icon("arrow"), div("", text)) };
  });
  // The announcer says the same.
  readonly element = setAttributes(part("advice", ...this.#marks.map(({ element }) => element)), {
    "aria-hidden": "true",
  });

  constructor(private readonly captions: Captions) {}

  /** Gives the words for each other legal move's loss. */
  show(best: Direction, losses: Hint["losses"] = {}): [Direction, string][] {
    const others: [Direction, string][] = [];
    for (const { direction, text, element } of this.#marks) {
      const loss = direction === best ? undefined : losses[direction];
      if (loss !== undefined) others.push([direction, (text.data = this.#lossText(loss))]);
      const kind = direction === best ? "chosen" : loss === undefined ? "" : "other";
      element.className = `way ${direction} ${kind}`;
    }
    this.element.className = "advice shown";
    return others;
  }

  #lossText(percent: number): string {
    const tenths = Math.round(percent * 10);
    return this.captions.labels.text(
      tenths ? "loss" : "noLoss",
      Math.floor(tenths / 10),
      tenths % 10,
    );
  }

  hide(): void {
    setAttributes(this.element, { class: "advice" });
  }
}
