import type { ReviewedMove } from "game-2048-element/lazy";
import type { Words } from "../words.js";

export function verdictText(words: Words, { played, best, grade, risk }: ReviewedMove): string {
  return words.text(`verdict.${grade}`, {
    played: words.text(`directionName.${played}`),
    best: words.text(`direction.${best}`),
    ...riskValues(words, risk),
  });
}

export function riskValues(
  words: Words,
  risk: ReviewedMove["risk"],
): Record<string, string | number> {
  if (!risk) return {};
  return {
    moves: risk.moves,
    before: words.wholePercent(risk.best),
    after: words.wholePercent(risk.played),
  };
}
