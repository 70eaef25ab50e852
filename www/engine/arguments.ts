// Checks on JavaScript's types. What the values mean is checked in Rust.
import { badArgument } from "./errors.js";

/** A size, seed or limit as text, or undefined where none was given. */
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
