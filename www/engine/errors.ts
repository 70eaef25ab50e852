import type { ERRORS, PlainError } from "../locales/en/errors.js";

/** Only a program meets these, so no language has words for them. */
type ProgramError = "not-included" | "bad-endgame" | "endgame-too-large";

/** The exact cause of an error. Unlike its `message`, it stays the same between releases. */
export type ErrorCode = keyof typeof ERRORS | PlainError | ProgramError;

/** Gives an error the `code` and `details` that those from Rust have, and keeps its class. */
export function withCode<E extends Error>(
  error: E,
  code: ErrorCode,
  details: Readonly<Record<string, string | number>> = {},
): E {
  // Defined, not assigned: a DOMException's own `code` has no setter.
  const field = { configurable: true, enumerable: true, writable: true };
  return Object.defineProperties(error, {
    code: { ...field, value: code },
    details: { ...field, value: details },
  });
}

/** Marks a programmer's mistake. */
export function badArgument<E extends Error>(error: E): E {
  return withCode(error, "bad-argument");
}

export const leftPage = (): Error =>
  withCode(new Error("The game has left the page."), "left-page");
