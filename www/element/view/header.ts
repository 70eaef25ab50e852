import type { RawGameState } from "#board";
import type { Captions } from "./captions.js";
import { div, part, slot, setAttributes, setText, untranslated } from "./nodes.js";

/** The title and the two scores. */
export class Header {
  readonly element: HTMLElement;
  readonly best: HTMLElement;
  #score = new Text();
  #best = new Text();
  #gainText = new Text();
  #gain = setAttributes(untranslated(div("gain", this.#gainText)), { "aria-hidden": "true" });
  #isOdd = false;

  constructor(private readonly captions: Captions) {
    const caption = (name: "title" | "score" | "best"): HTMLElement =>
      div(
        name,
        captions.text((labels) => labels.text(name)),
      );
    this.best = part(
      "tally best-tally",
      caption("best"),
      untranslated(div("js-best-score", this.#best)),
    );
    this.element = part(
      "header",
      setAttributes(caption("title"), { part: "title" }),
      part("tally", caption("score"), untranslated(div("js-score", this.#score)), this.#gain),
      this.best,
      slot("header"),
    );
  }

  render({ score, best }: RawGameState): void {
    setText(this.#score, String(score));
    setText(this.#best, String(best));
  }

  showGain(gain: number): void {
    if (!gain) return;
    setText(this.#gainText, this.captions.labels.text("gain", gain));
    // Only a change of name restarts an animation.
    this.#isOdd = !this.#isOdd;
    this.#gain.className = this.#isOdd ? "gain odd" : "gain even";
  }
}
