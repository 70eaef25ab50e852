import type { GameSummary } from "game-2048-element/lazy";

export interface Dimensions {
  rows: number;
  columns: number;
}

/** Rows first, such as `"3x4"`. */
export type BoardSize = GameSummary["size"];

/** The sizes that the site offers. */
export const SIZES: BoardSize[] = ["3x3", "4x4", "5x5", "6x6", "7x7", "8x8", "2x4", "3x4"];

/** On any other size the coach is weaker. */
export const TRAINED_SIZES: BoardSize[] = ["4x4", "3x3", "2x4"];

export const sizeOf = ({ rows, columns }: Dimensions): BoardSize => `${rows}x${columns}`;

export function dimensionsOf(size: BoardSize): Dimensions {
  const [rows, columns] = size.split("x").map(Number) as [number, number];
  return { rows, columns };
}
