import type { Label } from "../labels.js";
import type { MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { div } from "./nodes.js";
import { BACK } from "./icons.js";

const PERCENT =
  "M19 5L5 19M7 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M17 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5";

/** The coach's one sentence. It takes the place of the words under the board. */
export class ReasonLine {
  /** A hint has the button that compares the moves, and `compared` is with that pressed. A `late` warning has Undo. */
  kind: "hint" | "compared" | "warning" | "late" | undefined;
  #label: Label | undefined;
  #text: Text;
  #compare: HTMLElement;

  constructor(
    private readonly element: HTMLElement,
    private readonly captions: Captions,
    button: MakeButton,
  ) {
    this.#text = captions.text((labels) => (this.#label ? labels.text(this.#label) : ""));
    this.#compare = button("compareMoves", { icon: PERCENT });
    element.append(
      div("reason-text", this.#text),
      this.#compare,
      button("undoMistake", { icon: BACK }),
    );
  }

  show(label: Label, kind: NonNullable<ReasonLine["kind"]>): void {
    this.kind = kind;
    this.#text.data = this.captions.labels.text((this.#label = label));
    this.element.className = `reason shown for-${kind}`;
    this.element.closest(".game")?.setAttribute("data-reason", "");
    this.#compare.setAttribute("aria-pressed", String(kind === "compared"));
  }

  hide(): void {
    if (!this.kind) return;
    this.kind = this.#label = undefined;
    this.#text.data = "";
    this.element.className = "reason";
    this.element.closest(".game")?.removeAttribute("data-reason");
  }
}
