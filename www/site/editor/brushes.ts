// What a tap on a square does in the editor.
import { game } from "../game.js";

/** Doubles the tile, or places this value. 0 erases. */
export type Brush = "double" | number;

export const brushes = (): Brush[] => ["double", 0, ...game.tiles];

/** A square's value after a tap. Placing a tile on its equal takes it away. */
export function paint(value: number, brush: Brush): number {
  if (brush !== "double") return value === brush ? 0 : brush;
  return game.tiles.find((tile) => tile > value) ?? 0;
}
