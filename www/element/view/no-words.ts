// The starter's view, while its language downloads. Tiles need none, so they do not wait.
import { LabelSet, type Label } from "../labels.js";
import type { GameView } from "./game-view.js";

class NoWords extends LabelSet {
  /** A space keeps each line's height. */
  override text(name: Label): string {
    return name === "title" ? super.text(name) : "\u00a0";
  }
}

export function hideWordsUntil(worded: Promise<void>, view: GameView): void {
  const { labels, toolbar } = view;
  view.setLabels(new NoWords(labels.language, labels.given));
  // Its buttons' sizes and order depend on the language.
  toolbar.element.style.visibility = "hidden";
  void worded.then(() => {
    if (view.labels instanceof NoWords) view.setLabels(labels);
    toolbar.element.style.visibility = "";
  });
}
