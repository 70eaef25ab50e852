import { startNow, to_record } from "#engine";
import { checkText } from "./arguments.js";

/** Any text that holds a game, as a record. Its moves are not checked until it is replayed. */
export function toRecord(text: string): string {
  startNow();
  return to_record(checkText(text));
}
