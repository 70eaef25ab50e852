// How the other moves compare with a hint's, in words.
import type { Hint, ReviewedMove } from "../coach/types.js";
import type { Label } from "../element/labels.js";
import type { Direction } from "../engine/types.js";
import { REASON_LABELS } from "./reasons.js";

export interface Comparison {
  /** It explains the figures, or else stays the hint's reason. */
  caption: Label;
  ratings: Map<Direction, string>;
}

export function comparisonOf(
  hint: Hint,
  verdicts: ReviewedMove[],
  text: (label: Label, ...values: number[]) => string,
): Comparison {
  const comparison: Comparison = { caption: REASON_LABELS[hint.reason], ratings: new Map() };
  for (const { played, loss, reason } of verdicts) {
    if (played === hint.direction) continue;
    const tenths = Math.round(loss * 10);
    // The heuristic's losses are not points, and a risky move may lose none.
    const hasFigure = hint.trained && tenths > 0;
    if (hasFigure) comparison.caption = "lossAbout";
    const figure = text("loss", Math.floor(tenths / 10), tenths % 10);
    comparison.ratings.set(played, hasFigure ? figure : text(reason ? "someLoss" : "noLoss"));
  }
  return comparison;
}
