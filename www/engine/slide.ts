import { RawSlider, startNow } from "#engine";
import { checkCount } from "./arguments.js";
import { checkCellList } from "./game-arguments.js";
import { DIRECTIONS, type Direction, type Size } from "./types.js";

const MOST_SQUARES = 64;

let slider: RawSlider | undefined;
/** The slider's cells, in wasm memory. It is emptied whenever that memory grows. */
let shared = new Float64Array();
let lastSize: Size | undefined;

/** A tile that may appear. Its square is counted from 0, in reading order. */
export interface Spawn {
  square: number;
  value: 2 | 4;
  chance: number;
}

/** Gives the slider, with these cells in it. */
function load(cells: ArrayLike<number>): RawSlider {
  startNow();
  slider ??= RawSlider.create();
  const count = checkCellList(cells).length;
  if (shared.length === 0)
    shared = new Float64Array(RawSlider.memory().buffer, slider.address(), MOST_SQUARES);
  for (let at = 0; at < count; at++) shared[at] = checkCount(cells[at] as number, "a tile");
  return slider;
}

/** The bare rule: the cells after one move, with no new tile, and the score gained. */
export function slide(
  cells: ArrayLike<number>,
  direction: Direction,
  size?: Size,
): { cells: number[]; gain: number; moved: boolean } {
  startNow();
  // Before the cells are loaded, since reading a text may grow the memory.
  if (size !== lastSize) (slider ??= RawSlider.create()).setSize(size);
  lastSize = size;
  const known = DIRECTIONS.indexOf(direction);
  const place = known < 0 ? RawSlider.placeOf(direction) : known;
  const gain = load(cells).slide(cells.length, place);
  const after = Array.isArray(cells) ? (cells.slice() as number[]) : Array.from(cells);
  for (let at = 0; at < after.length; at++) after[at] = shared[at] as number;
  return { cells: after, gain: Math.max(gain, 0), moved: gain >= 0 };
}

/** Every tile that may appear among these cells. Their chances add up to 1, unless none is empty. */
export function spawns(cells: ArrayLike<number>): Spawn[] {
  const [numbers, all]: [Float64Array, Spawn[]] = [load(cells).spawns(cells.length), []];
  for (let at = 0; at < numbers.length; at += 3) {
    const [square, value, chance] = [numbers[at], numbers[at + 1], numbers[at + 2]];
    all.push({ square, value, chance } as Spawn);
  }
  return all;
}
