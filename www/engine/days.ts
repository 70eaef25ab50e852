// A daily game's day is counted from 1970, in UTC.
import { withCode } from "./errors.js";

const DAY_MS = 86_400_000;

/** 0 is no day. */
export function dateOf(day: number): string | undefined {
  return day ? new Date(day * DAY_MS).toJSON()?.slice(0, 10) : undefined;
}

/** The day of a date that has begun. Anything but text is today. */
export function dayOf(date: string | true): number {
  const today = Math.floor(Date.now() / DAY_MS);
  if (typeof date !== "string") return today;
  const day = Date.parse(date) / DAY_MS;
  if (day >= 1 && day <= today && dateOf(day) === date && Number.isInteger(day)) return day;
  const error = new RangeError(
    `"${date}" is not the date of a daily game: use YYYY-MM-DD, up to today.`,
  );
  throw withCode(error, "bad-date", { text: date.slice(0, 24) });
}
