export type Direction = "up" | "right" | "down" | "left";

/** A number for a square board, or `"3x4"`, rows first. */
export type Size = number | `${number}` | `${number}x${number}`;

export type Aid = "undo" | "hint" | "autoplay" | "loaded" | "seed";

export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

/** The date of a daily game's day. 0 is no day. */
export function dateOf(day: number): string | undefined {
  return day ? new Date(day * 86_400_000).toJSON()?.slice(0, 10) : undefined;
}
