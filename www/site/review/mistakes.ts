// Finding the moves to show in a review. An index counts from the review's first move.
import type { ReviewedMove } from "game-2048-element/lazy";

export interface IndexedMove extends ReviewedMove {
  index: number;
}

const isFlawed = ({ grade }: ReviewedMove): boolean => grade !== "best" && grade !== "good";
const isMistake = ({ grade }: ReviewedMove): boolean => grade === "mistake" || grade === "blunder";

/** The inaccuracies, mistakes and blunders that cost most, the worst first. */
export function costliestMoves(moves: ReviewedMove[], count: number): IndexedMove[] {
  return moves
    .flatMap((move, index) => (isFlawed(move) ? { ...move, index } : []))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, count);
}

/** Goes round to the start. A game with no mistake offers its inaccuracies. */
export function nextMistake(moves: ReviewedMove[], after: number): number | undefined {
  const matches = moves.some(isMistake) ? isMistake : isFlawed;
  const later = moves.findIndex((move, index) => index > after && matches(move));
  const next = later >= 0 ? later : moves.findIndex(matches);
  return next >= 0 ? next : undefined;
}
