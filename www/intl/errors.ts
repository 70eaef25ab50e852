import { ERRORS } from "../locales/en/errors.js";
import type { Language } from "./languages.js";
import { Messages, type Values } from "./messages.js";

/** What to tell a player of any error. Its `message` is English, and meant for programmers. */
export function errorText(error: unknown, { tag, words }: Language): string {
  const messages = new Messages(tag, words?.errors ?? ERRORS);
  const { code, details, cause } = Object(error) as {
    code?: unknown;
    details?: Values;
    cause?: unknown;
  };
  if (typeof code !== "string" || !Object.hasOwn(ERRORS, code)) return messages.text("unexpected");
  const reason = cause ? errorText(cause, { tag, words }) : undefined;
  return messages.text(code as keyof typeof ERRORS, { ...details, reason });
}
