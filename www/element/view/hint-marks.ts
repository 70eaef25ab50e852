import { DIRECTIONS, type Direction } from "../../engine/types.js";
import { icon } from "./icons.js";
import { div, part, setAttributes } from "./nodes.js";
import { ARROW } from "./direction-pad.js";

/** An arrow on the board, and how the other moves compare. */
export class HintMarks {
  #marks = DIRECTIONS.map((direction) => {
    const text = new Text();
    return { direction, text, element: div("", icon(ARROW), div("", text)) };
  });
  // The announcer says the same.
  readonly element = setAttributes(part("advice", ...this.#marks.map(({ element }) => element)), {
    "aria-hidden": "true",
  });

  show(best: Direction, ratings?: Map<Direction, string>): void {
    for (const { direction, text, element } of this.#marks) {
      text.data = ratings?.get(direction) ?? "";
      element.className = `way ${direction} ${direction === best ? "chosen" : text.data && "other"}`;
    }
    this.element.className = "advice shown";
  }

  hide(): void {
    setAttributes(this.element, { class: "advice" });
  }
}
