export type Direction = "up" | "right" | "down" | "left";

/** A number for a square board, or `"3x4"`, rows first. */
export type Size = number | `${number}` | `${number}x${number}`;

export type Aid = "undo" | "hint" | "autoplay" | "loaded" | "seed";

export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];
