// The label that words each of the coach's reasons.
import type { Purpose, Reason } from "../coach/types.js";
import type { COACH } from "../locales/en/coach.js";

export const REASON_LABELS = {
  corner: "reasonCorner",
  stray: "reasonStray",
  exposed: "reasonExposed",
  gap: "reasonGap",
  order: "reasonOrder",
  trapped: "reasonTrapped",
  merge: "reasonMerge",
  risk: "reasonRisk",
  "only-move": "hintOnlyMove",
  "take-corner": "hintTakeCorner",
  "leave-corner": "hintLeaveCorner",
  join: "hintJoin",
  "fill-edge": "hintFillEdge",
  "line-up": "hintLineUp",
  "keep-corner": "hintKeepCorner",
  outlook: "hintOutlook",
} as const satisfies Record<Reason | Purpose, keyof typeof COACH>;
