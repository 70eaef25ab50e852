import type { RawGameState } from "#board";
import type { Host } from "../attributes.js";
import { enable, type MakeButton } from "./buttons.js";
import { part, slot } from "./nodes.js";

const SPEED_LABELS = {
  slow: "speedSlow",
  normal: "speedNormal",
  fast: "speedFast",
  max: "speedMax",
} as const;

/** The buttons under the board. */
export class Toolbar {
  readonly element: HTMLElement;
  readonly directionPad: HTMLElement;
  #undo: HTMLElement;
  #redo: HTMLElement;

  constructor(host: Host, button: MakeButton) {
    this.element = part(
      "toolbar",
      button("takeBack", { icon: "back" }),
      (this.#undo = button("undo", { icon: "back" })),
      (this.#redo = button("redo", { icon: "back" })),
      button("hint", { icon: "bulb" }),
      button("speed", { currentLabel: () => SPEED_LABELS[host.autoplaySpeed] }),
      button("autoplay", {
        icon: "play",
        currentLabel: () => (host.autoplay ? "stopAutoplay" : "autoplay"),
      }),
      button("newGame", { icon: "plus" }),
      slot("actions"),
    );
    const directions = ["left", "up", "down", "right"] as const;
    this.directionPad = part(
      "pad",
      ...directions.map((direction) => button(direction, { icon: "arrow" })),
    );
  }

  render({ firstMove, moves, length }: RawGameState): void {
    enable(this.#undo, moves > firstMove);
    enable(this.#redo, moves < length);
  }
}
