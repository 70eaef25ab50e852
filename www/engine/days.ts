// A daily game's day is counted from 1970.
import { withCode } from "./errors.js";

const DAY_MS = 86_400_000;

/** 0 is no day. */
export function dateOf(day: number): string | undefined {
  return day ? new Date(day * DAY_MS).toJSON()?.slice(0, 10) : undefined;
}

/** The day of a date that has begun somewhere, so one ahead of UTC's at most. Anything but text is UTC's. */
export function dayOf(date: string | true): number {
  const today = Math.floor(Date.now() / DAY_MS);
  if (typeof date !== "string") return today;
  const day = Date.parse(date) / DAY_MS;
  if (day >= 1 && day <= today + 1 && dateOf(day) === date && Number.isInteger(day)) return day;
  const error = new RangeError(
    `"${date}" is not the date of a daily game: use YYYY-MM-DD, up to today.`,
  );
  throw withCode(error, "bad-date", { text: date.slice(0, 24) });
}
