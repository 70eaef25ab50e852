// Finding the moves to show in a review. An index counts from the review's first move.
import type { ReviewedMove } from "game-2048-element/lazy";

export interface IndexedMove extends ReviewedMove {
  index: number;
}

export const isFlawed = ({ grade }: ReviewedMove): boolean => grade !== "best" && grade !== "good";

const flawedMoves = (moves: ReviewedMove[]): IndexedMove[] =>
  moves.flatMap((move, index) => (isFlawed(move) ? { ...move, index } : []));

/** A game with no mistake offers its inaccuracies. */
function mistakesOrInaccuracies(moves: ReviewedMove[]): IndexedMove[] {
  const flawed = flawedMoves(moves);
  const mistakes = flawed.filter(({ grade }) => grade !== "inaccuracy");
  return mistakes.length > 0 ? mistakes : flawed;
}

/** The costliest of those, in the game's order. */
export function costliestMistakes(moves: ReviewedMove[], count: number): IndexedMove[] {
  const byCost = mistakesOrInaccuracies(moves).sort((a, b) => b.loss - a.loss);
  return byCost.slice(0, count).sort((a, b) => a.index - b.index);
}

/** Goes round to the start. */
export function nextMistake(moves: ReviewedMove[], after: number): number | undefined {
  const mistakes = mistakesOrInaccuracies(moves);
  return (mistakes.find(({ index }) => index > after) ?? mistakes[0])?.index;
}
