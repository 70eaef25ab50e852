import type { Label } from "../labels.js";
import type { MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { div, part, setAttributes } from "./nodes.js";
import { CROSS } from "./icons.js";

/** A problem, shown clear of the tiles until it is dismissed. */
export class Toast {
  readonly element: HTMLElement;
  #problem: HTMLElement;
  #text: Text;
  #label: Label | undefined;
  #retry: (() => void) | undefined;

  constructor(
    private readonly captions: Captions,
    button: MakeButton,
    private readonly onToggle: (isShown: boolean) => void,
  ) {
    this.#text = captions.text((labels) => (this.#label ? labels.text(this.#label) : ""));
    this.#problem = setAttributes(div("problem", this.#text), { role: "alert" });
    this.element = part(
      "toast",
      this.#problem,
      button("retry"),
      button("dismiss", { icon: CROSS }),
    );
  }

  /** Gives the words that it shows. */
  show(label: Label, retry?: () => void): string {
    [this.#label, this.#retry] = [label, retry];
    this.#problem.className = retry ? "problem shown can-retry" : "problem shown";
    this.onToggle(true);
    return (this.#text.data = this.captions.labels.text(label));
  }

  retry(): void {
    this.hide();
    this.#retry?.();
  }

  /** Given a label, it hides only that problem. */
  hide(label = this.#label): void {
    if (label !== this.#label) return;
    this.#label = undefined;
    this.#problem.className = "problem";
    this.#text.data = "";
    this.onToggle(false);
  }
}
