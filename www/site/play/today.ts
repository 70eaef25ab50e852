// The daily game's calendar, which is UTC's.
import { useLayoutEffect, useState } from "preact/hooks";

const DAY_MS = 86_400_000;

/** A date as the element writes a daily game's: `"2026-12-25"`. */
export const dayAt = (moment: number): string => new Date(moment).toISOString().slice(0, 10);

export const today = (): string => dayAt(Date.now());

/** The latest first. */
export function daysBefore(day: string, count: number): string[] {
  return Array.from({ length: count }, (_, back) => dayAt(Date.parse(day) - (back + 1) * DAY_MS));
}

/** In milliseconds. */
export const timeToNextDay = (): number => DAY_MS - (Date.now() % DAY_MS);

/** Reads the clock each second. One timer set for midnight would be late after the device slept. */
export function useClock<Value>(read: () => Value): Value {
  const [value, setValue] = useState(read);
  useLayoutEffect(() => {
    const timer = setInterval(() => setValue(read()), 1000);
    return () => clearInterval(timer);
  }, [read]);
  return value;
}
