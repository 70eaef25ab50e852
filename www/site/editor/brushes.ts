// What a tap on a square does in the editor.

/** Doubles the tile, or places this value. 0 erases. */
export type Brush = "double" | number;

const TILES = Array.from({ length: 17 }, (_, at) => 2 << at);
const LARGEST_TILE = Math.max(...TILES);

export const BRUSHES: Brush[] = ["double", 0, ...TILES];

/** A square's value after a tap. Placing a tile on its equal takes it away. */
export function paint(value: number, brush: Brush): number {
  if (brush !== "double") return value === brush ? 0 : brush;
  return value >= LARGEST_TILE ? 0 : value * 2 || 2;
}
