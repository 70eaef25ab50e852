import type { Label } from "../labels.js";
import type { Captions } from "./captions.js";
import { make, part, setAttributes } from "./nodes.js";

/** A few words of the coach's, on the board's edge. */
export class CoachNote {
  #text: Text;
  #label: Label | undefined;
  #progress = make("progress", "");
  readonly element: HTMLElement;

  constructor(private readonly captions: Captions) {
    this.#text = captions.text((labels) => (this.#label ? labels.text(this.#label) : ""));
    this.element = part("note", this.#text, this.#progress);
    captions.add((labels) =>
      this.#progress.setAttribute("aria-label", labels.text("coachLoading")),
    );
  }

  /** `done`, from 0 to 1, adds a progress bar. */
  show(label: Label, done?: number): void {
    this.#label = label;
    this.#text.data = this.captions.labels.text(label);
    this.element.className = done === undefined ? "note shown" : "note shown busy";
    setAttributes(this.#progress, { value: String(done ?? 0) });
  }

  hide(): void {
    this.#label = undefined;
    this.#text.data = "";
    this.element.className = "note";
  }

  /** A download goes on whatever is played meanwhile. */
  hideUnlessBusy(): void {
    if (this.element.className === "note shown") this.hide();
  }
}
