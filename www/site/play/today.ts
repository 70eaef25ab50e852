// The daily game's calendar, which is the player's own.
import { useLayoutEffect, useState } from "preact/hooks";

const DAY_MS = 86_400_000;

/** A date as the element writes a daily game's: `"2026-12-25"`. */
const utcDayAt = (moment: number): string => new Date(moment).toISOString().slice(0, 10);

export const today = (): string => utcDayAt(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** No time zone begins this day sooner. */
export const earliestStart = (day: string): number => Date.parse(day) - DAY_MS;

/** The latest first. */
export function daysBefore(day: string, count: number): string[] {
  return Array.from({ length: count }, (_, back) =>
    utcDayAt(Date.parse(day) - (back + 1) * DAY_MS),
  );
}

/** In milliseconds. A day on which the clocks change has 23 hours or 25. */
export const timeToNextDay = (): number => new Date().setHours(24, 0, 0, 0) - Date.now();

/** Reads the clock each second. One timer set for midnight would be late after the device slept. */
export function useClock<Value>(read: () => Value): Value {
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    const timer = setInterval(() => setValue(read()), 1000);
    return () => clearInterval(timer);
  }, [read]);
  return value;
}
