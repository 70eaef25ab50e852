import { slide as slideCells, spawns as spawnsAmong, startNow } from "#engine";
import type { Direction, Size } from "./types.js";

/** A tile that may appear. Its square is counted from 0, in reading order. */
export interface Spawn {
  square: number;
  value: 2 | 4;
  chance: number;
}

/** The bare rule: the cells after one move, with no new tile, and the score gained. */
export function slide(
  cells: ArrayLike<number>,
  direction: Direction,
  size?: Size,
): { cells: number[]; gain: number; moved: boolean } {
  startNow();
  return slideCells(cells, direction, size);
}

/** Every tile that may appear among these cells. Their chances add up to 1, unless none is empty. */
export function spawns(cells: ArrayLike<number>): Spawn[] {
  startNow();
  return spawnsAmong(cells);
}
