import type { Host } from "../attributes.js";
import { enable, type MakeButton } from "./buttons.js";
import { coachButtons } from "./coach-buttons.js";
import type { FrameState } from "./frame-state.js";
import { part, slot } from "./nodes.js";
import { BACK, PLUS } from "./icons.js";

/** The buttons under the board. Each keeps its place and its meaning. */
export class Toolbar {
  readonly element: HTMLElement;
  #undo: HTMLElement;
  #redo: HTMLElement;

  constructor(host: Host, button: MakeButton) {
    this.element = part(
      "toolbar",
      (this.#undo = button("undo", { icon: BACK })),
      (this.#redo = button("redo", { icon: BACK })),
      ...coachButtons(host, button),
      button("newGame", { icon: PLUS }),
      slot("actions"),
    );
  }

  render({ canUndo = false, moves = 0, length = 0 }: FrameState): void {
    enable(this.#undo, canUndo);
    enable(this.#redo, moves < length);
  }
}
