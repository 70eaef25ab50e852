import type { RawGameState } from "#board";
import type { Label } from "../labels.js";
import { enable, type MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { div, part, slot } from "./nodes.js";

/** What covers the board at a win and at the end. CSS shows them. */
export class Result {
  readonly elements: HTMLElement[];
  #undo: HTMLElement;

  constructor(captions: Captions, button: MakeButton, goal: () => number) {
    const caption = (name: Label): HTMLElement =>
      div(
        name,
        captions.text((labels) => labels.text(name, String(goal()))),
      );
    this.#undo = button("undo", { label: "undoLast" });
    this.elements = [
      part(
        "overlay on-win",
        caption("win"),
        caption("goalReached"),
        div("choices", button("keepGoing")),
      ),
      part(
        "overlay on-over",
        caption("over"),
        caption("overAndWon"),
        div("choices", this.#undo, slot("game-over"), button("newGame", { label: "tryAgain" })),
      ),
    ];
  }

  render({ firstMove, moves }: RawGameState): void {
    enable(this.#undo, moves > firstMove);
  }
}
