import type { Hint } from "../../coach/types.js";
import { DIRECTIONS, type Direction } from "../../engine/types.js";
import type { Label } from "../labels.js";
import type { Captions } from "./captions.js";
import { icon } from "./icons.js";
import { div, make, part, setAttributes } from "./nodes.js";

/** What the coach shows on the board: an arrow, how the other moves compare, and a note. */
export class HintMarks {
  readonly elements: HTMLElement[];
  #marks = DIRECTIONS.map((direction) => {
    const text = new Text();
    return { direction, text, element: div("", icon("arrow"), div("", text)) };
  });
  // The announcer says the same.
  #layer = setAttributes(part("advice", ...this.#marks.map(({ element }) => element)), {
    "aria-hidden": "true",
  });
  #noteText = new Text();
  #progress = make("progress", "");
  #note = part("note", this.#noteText, this.#progress);

  constructor(private readonly captions: Captions) {
    this.elements = [this.#layer, this.#note];
  }

  /** Gives the words for each other legal move's loss. */
  show(best: Direction, losses: Hint["losses"] = {}): [Direction, string][] {
    const others: [Direction, string][] = [];
    for (const { direction, text, element } of this.#marks) {
      const loss = direction === best ? undefined : losses[direction];
      if (loss !== undefined) others.push([direction, (text.data = this.#lossText(loss))]);
      const kind = direction === best ? "chosen" : loss === undefined ? "" : "other";
      element.className = `way ${direction} ${kind}`;
    }
    this.#layer.className = "advice shown";
    return others;
  }

  #lossText(percent: number): string {
    const tenths = Math.round(percent * 10);
    return this.captions.labels.text(
      tenths ? "loss" : "noLoss",
      Math.floor(tenths / 10),
      tenths % 10,
    );
  }

  hide(): void {
    setAttributes(this.#layer, { class: "advice" });
    // A download goes on whatever is played meanwhile.
    if (this.#note.className === "note shown") this.hideNote();
  }

  /** `done`, from 0 to 1, adds a progress bar. */
  showNote(label: Label, done?: number): void {
    const text = (this.#noteText.data = this.captions.labels.text(label));
    this.#note.className = done === undefined ? "note shown" : "note shown busy";
    setAttributes(this.#progress, { "aria-label": text, value: String(done ?? 0) });
  }

  hideNote(): void {
    this.#noteText.data = "";
    this.#note.className = "note";
  }
}
