// Checks on a position or a text, before it is copied into wasm memory.
import { checkCount } from "./arguments.js";
import { badArgument, withCode } from "./errors.js";

const LONGEST_TEXT = 16 * 2 ** 20;

export function checkCellList(cells: ArrayLike<number>): ArrayLike<number> {
  const isList = Array.isArray(cells) || (ArrayBuffer.isView(cells) && "length" in cells);
  if (!isList) throw badArgument(new TypeError("The cells must be an array of tile values."));
  if (cells.length > 64)
    throw badArgument(new RangeError(`${cells.length} cells are more than an 8x8 board.`));
  return cells;
}

export function checkCells(cells: ArrayLike<number>): Float64Array {
  // Past 2^64 a value would not survive the crossing. Any above 2^40 gets the same refusal.
  return Float64Array.from(checkCellList(cells), (value) =>
    Math.min(checkCount(value, "a tile"), 2 ** 53),
  );
}

/** Refuses a huge text before it is copied into wasm memory, which never shrinks. */
export function checkText(text: string): string {
  if (typeof text !== "string") throw badArgument(new TypeError("The game must be given as text."));
  if (text.length > LONGEST_TEXT) {
    const error = new RangeError("The text is larger than 16 MB, the limit for one game.");
    throw withCode(error, "text-too-large");
  }
  return text;
}
