import { div, setAttributes } from "./nodes.js";

/** Rings round some of the board's squares. */
export class SquareMarks {
  readonly element = setAttributes(div("marks"), { "aria-hidden": "true" });

  show(squares: readonly number[], kind: "plain" | "warning"): void {
    this.element.className = `marks ${kind}`;
    // The grid places each by its order, so the squares before a mark need an element too.
    const length = Math.max(-1, ...squares) + 1;
    this.element.replaceChildren(
      ...Array.from({ length }, (_, square) => div(squares.includes(square) ? "mark" : "")),
    );
  }

  hide(): void {
    if (this.element.firstChild) this.element.replaceChildren();
  }
}
