import type { RawGameState } from "#board";
import type { Host } from "../attributes.js";
import { enable, type MakeButton } from "./buttons.js";
import { coachButtons } from "./coach-buttons.js";
import { part, slot } from "./nodes.js";

/** The buttons under the board. Each keeps its place and its meaning. */
export class Toolbar {
  readonly element: HTMLElement;
  readonly directionPad: HTMLElement;
  #undo: HTMLElement;
  #redo: HTMLElement;

  constructor(host: Host, button: MakeButton) {
    this.element = part(
      "toolbar",
      (this.#undo = button("undo", { icon: "back" })),
      (this.#redo = button("redo", { icon: "back" })),
      ...coachButtons(host, button),
      button("newGame", { icon: "plus" }),
      slot("actions"),
    );
    const directions = ["left", "up", "down", "right"] as const;
    this.directionPad = part(
      "pad",
      ...directions.map((direction) => button(direction, { icon: "arrow" })),
    );
  }

  render({ canUndo, moves, length }: RawGameState): void {
    enable(this.#undo, canUndo);
    enable(this.#redo, moves < length);
  }
}
