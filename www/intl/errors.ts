import { ERRORS } from "../locales/en/errors.js";
import type { Language } from "./languages.js";
import { Messages, type Message, type Values } from "./messages.js";

/** What to tell a player of any error. */
export function errorText(error: unknown, { tag, words }: Language): string {
  const known: Record<string, Message> = words?.errors ?? ERRORS;
  const messages = new Messages(tag, known);
  const { code, details, cause, message } = Object(error) as Error & {
    code?: unknown;
    details?: Values;
  };
  if (typeof code === "string" && Object.hasOwn(known, code)) {
    const reason = cause ? errorText(cause, { tag, words }) : undefined;
    return messages.text(code, { ...details, reason });
  }
  // Only our own errors have details.
  return details && !words ? message : messages.text("unexpected");
}
