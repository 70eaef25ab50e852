import type { Label } from "../labels.js";
import type { Captions } from "./captions.js";
import { make, part, setAttributes } from "./nodes.js";

/** A few words of the coach's, on the board's edge. */
export class CoachNote {
  #text = new Text();
  #progress = make("progress", "");
  readonly element = part("note", this.#text, this.#progress);

  constructor(private readonly captions: Captions) {}

  /** `done`, from 0 to 1, adds a progress bar. */
  show(label: Label, done?: number): void {
    const text = (this.#text.data = this.captions.labels.text(label));
    this.element.className = done === undefined ? "note shown" : "note shown busy";
    setAttributes(this.#progress, { "aria-label": text, value: String(done ?? 0) });
  }

  hide(): void {
    this.#text.data = "";
    this.element.className = "note";
  }

  /** A download goes on whatever is played meanwhile. */
  hideUnlessBusy(): void {
    if (this.element.className === "note shown") this.hide();
  }
}
