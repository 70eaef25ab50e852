import type { Captions } from "./captions.js";
import type { FrameState } from "./frame-state.js";
import { div, part, slot, setAttributes, setText, untranslated } from "./nodes.js";

/** The title and the two scores. */
export class Header {
  readonly element: HTMLElement;
  readonly score: HTMLElement;
  readonly best: HTMLElement;
  #score = new Text();
  #best = new Text();

  constructor(captions: Captions) {
    const caption = (name: "title" | "score" | "best"): HTMLElement =>
      div(
        name,
        captions.text((labels) => labels.text(name)),
      );
    this.score = part("tally", caption("score"), untranslated(div("js-score", this.#score)));
    this.best = part(
      "tally best-tally",
      caption("best"),
      untranslated(div("js-best-score", this.#best)),
    );
    this.element = part(
      "header",
      setAttributes(caption("title"), { part: "title" }),
      this.score,
      this.best,
      slot("header"),
    );
  }

  render({ score, best }: FrameState): void {
    setText(this.#score, String(score));
    setText(this.#best, String(best));
  }
}
