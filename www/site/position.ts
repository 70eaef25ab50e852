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
export function positionText({ rows, columns, cells }: Position): string {
  const row = (_: unknown, at: number): number[] => cells.slice(at * columns, (at + 1) * columns);
  return JSON.stringify(Array.from({ length: rows }, row));
}

/** A square's row and column, from 1, as a player counts them. */
export function placeOf(square: number, columns: number): { row: number; column: number } {
  return { row: Math.floor(square / columns) + 1, column: (square % columns) + 1 };
}
