import { withTileDigits } from "../../intl/messages.js";
import type { Words } from "../words.js";

/** A daily game's date, in the player's language. It is the same date in every time zone. */
export function dayName(day: string, words: Words, style: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(withTileDigits(words.language), {
    ...style,
    timeZone: "UTC",
  });
}

export const SHORT_DAY: Intl.DateTimeFormatOptions = { day: "numeric", month: "short" };
export const LONG_DAY: Intl.DateTimeFormatOptions = { dateStyle: "long" };
