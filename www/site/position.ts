import type { Dimensions } from "./sizes.js";

export interface Position extends Dimensions {
  /** Tile values in reading order, 0 for empty. */
  cells: number[];
}

/** A copy that stays as it is when the board moves on. */
export const positionOf = ({ rows, columns, cells }: Position): Position => ({
  rows,
  columns,
  cells,
});

/** A position as a text that `load()` takes. */
export function positionText({ columns, cells }: Position, score = 0): string {
  const column = (_: unknown, at: number): number[] =>
    cells.filter((_, square) => square % columns === at);
  // The original's save is the one such text that holds a score.
  return JSON.stringify({ grid: { cells: Array.from({ length: columns }, column) }, score });
}

/** A square's row and column, from 1, as a player counts them. */
export function placeOf(square: number, columns: number): { row: number; column: number } {
  return { row: Math.floor(square / columns) + 1, column: (square % columns) + 1 };
}
