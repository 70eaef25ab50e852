import { RawSlider, startNow } from "#engine";
import { checkCount } from "./arguments.js";
import { checkCellList } from "./game-arguments.js";
import { DIRECTIONS, type Direction, type Size } from "./types.js";

const MOST_SQUARES = 64;

let slider: RawSlider | undefined;
/** The slider's cells, in wasm memory. It is emptied whenever that memory grows. */
let shared = new Float64Array();
let lastSize: Size | undefined;

/** The bare rule: the cells after one move, with no new tile, and the score gained. */
export function slide(
  cells: readonly number[],
  direction: Direction,
  size?: Size,
): { cells: number[]; gain: number } {
  startNow();
  slider ??= RawSlider.create();
  const count = checkCellList(cells).length;
  if (size !== lastSize) slider.setSize(size);
  lastSize = size;
  const known = DIRECTIONS.indexOf(direction);
  const place = known < 0 ? RawSlider.placeOf(direction) : known;
  if (shared.length === 0)
    shared = new Float64Array(RawSlider.memory().buffer, slider.address(), MOST_SQUARES);
  for (let at = 0; at < count; at++) shared[at] = checkCount(cells[at] as number, "a tile");
  const gain = slider.slide(count, place);
  const after = cells.slice();
  for (let at = 0; at < count; at++) after[at] = shared[at] as number;
  return { cells: after, gain };
}
