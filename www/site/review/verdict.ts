import type { Game2048Element, ReviewedMove } from "game-2048-element/lazy";
import type { Words } from "../words.js";

/** The grade, the reason, the figures of a risk that play-outs have shown, and the better move. */
export function verdictText(words: Words, move: ReviewedMove): string {
  const { played, best, grade, reason, risk, example } = move;
  const values = {
    played: words.text(`directionName.${played}`),
    best: words.text(`direction.${best}`),
  };
  const sentences = [
    words.text(`verdict.${grade}`, values),
    reason && words.reason(reason),
    (example || reason === "risk") && words.text("riskSentence", riskValues(words, risk)),
    reason && words.text("betterMove", values),
  ];
  return words.sentences(sentences);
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

/** Draws a verdict on the board that the move was played from. */
export function showVerdict(board: Game2048Element, { grade, best, squares }: ReviewedMove): void {
  if (grade !== "best") board.point(best);
  board.mark(squares);
}
