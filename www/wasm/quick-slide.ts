// `slide` and `spawns` for bots, which call them millions of times. The cells are written straight
// into wasm memory. Anything unusual goes to the general functions, which say what is wrong with it.
import * as wasm from "#built/coach.js";
import { DIRECTIONS } from "../engine/types.js";

const MOST_SQUARES = 64;

let slider: wasm.RawSlider | undefined;
/** The slider's cells, in wasm memory. It is emptied whenever that memory grows. */
let shared = new Float64Array();
let lastSize: wasm.Size | undefined;

/** Gives the slider with these cells in it, if they are a list of numbers that fits. */
function load(cells: ArrayLike<number>): wasm.RawSlider | undefined {
  const isList = Array.isArray(cells) || ArrayBuffer.isView(cells);
  if (!isList || !(cells.length <= MOST_SQUARES)) return undefined;
  slider ??= wasm.RawSlider.create();
  if (shared.length === 0)
    shared = new Float64Array(wasm.RawSlider.memory().buffer, slider.address(), MOST_SQUARES);
  for (let at = 0; at < cells.length; at++) {
    const cell: unknown = cells[at];
    if (typeof cell !== "number") return undefined;
    shared[at] = cell;
  }
  return slider;
}

export const slide: typeof wasm.slide = (cells, direction, size) => {
  // Before the cells are loaded, since reading a text may grow the memory.
  if (size !== lastSize) (slider ??= wasm.RawSlider.create()).setSize(size);
  lastSize = size;
  const place = DIRECTIONS.indexOf(direction);
  const gain = place < 0 ? NaN : (load(cells)?.slide(cells.length, place) ?? NaN);
  if (Number.isNaN(gain)) return wasm.slide(cells, direction, size);
  const after = Array.isArray(cells) ? (cells.slice() as number[]) : Array.from(cells);
  for (let at = 0; at < after.length; at++) after[at] = shared[at] as number;
  return { cells: after, gain: Math.max(gain, 0), moved: gain >= 0 };
};

export const spawns: typeof wasm.spawns = (cells) => {
  const numbers = load(cells)?.spawns(cells.length);
  if (!numbers) return wasm.spawns(cells);
  const all = [];
  for (let at = 0; at < numbers.length; at += 3)
    all.push({ square: numbers[at], value: numbers[at + 1], chance: numbers[at + 2] });
  return all as ReturnType<typeof wasm.spawns>;
};
