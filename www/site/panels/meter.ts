import type { Progress } from "../../element/index.js";
import { make } from "./nodes.js";

const STAGES = { download: "Loading the coach", review: "Reviewing" };

/** A progress bar for the coach's work. It is hidden until there is some to show. */
export class Meter {
  #bar = make("progress");
  #name = make("span");
  readonly element = make("label", { class: "meter", hidden: true }, this.#name, this.#bar);

  show = ({ stage, done }: Progress): void => {
    this.element.hidden = false;
    this.#name.textContent = STAGES[stage];
    this.#bar.value = done;
  };

  hide(): void {
    this.element.hidden = true;
  }
}
