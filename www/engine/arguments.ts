// Checks on JavaScript's types. What the values mean is checked in Rust.
import { badArgument, withCode } from "./errors.js";

const LONGEST_TEXT = 16 * 2 ** 20;

/** A size or seed as text, or undefined where none was given. */
export function optional(value: string | number | null | undefined): string | undefined {
  return value === undefined || value === null ? undefined : String(value);
}

export function checkOptions<T>(options: T): T {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw badArgument(new TypeError("The options must be an object."));
  }
  return options;
}

export function checkCount(value: number, what: string): number {
  if (!Number.isInteger(value) || value < 0) {
    throw badArgument(
      new RangeError(`${String(value)} is not ${what}: it must be a whole number, 0 or more.`),
    );
  }
  return value;
}

export function checkCells(cells: readonly number[]): Float64Array {
  if (!Array.isArray(cells))
    throw badArgument(new TypeError("The cells must be an array of tile values."));
  if (cells.length > 64)
    throw badArgument(new RangeError(`${cells.length} cells are more than an 8x8 board.`));
  for (const value of cells as readonly number[]) checkCount(value, "a tile");
  // Past 2^64 a value would not survive the crossing. Any above 2^40 gets the same refusal.
  return new Float64Array(cells.map((value: number) => Math.min(value, 2 ** 53)));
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
