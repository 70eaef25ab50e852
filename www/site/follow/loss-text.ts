import type { Words } from "../words.js";

/** Whether a loss is too small to show in tenths of a percent. */
const isNegligible = (loss: number): boolean => loss < 0.05;

export function lossText(words: Words, loss: number): string {
  if (isNegligible(loss)) return words.text("noLoss");
  return words.text("loss", { percent: words.percent(loss) });
}
