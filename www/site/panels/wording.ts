import type { Aid, Game2048Element, GameSummary } from "../../element/index.js";

export const SIZES = ["3x3", "4x4", "5x5", "6x6", "7x7", "8x8", "2x4", "3x4"] as const;

const NUMBERS = new Intl.NumberFormat("en");
const DAYS = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

export const number = (value: number): string => NUMBERS.format(value);

export const count = (value: number, noun: string): string =>
  `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** A backup can hold any number for a date, and the formatter throws past the calendar's end. */
export const date = (moment: number): string => DAYS.format(Math.min(moment, 8.64e15));

export const sizeName = (size: string): string => size.replace("x", "×");

export const sizeOf = ({
  rows,
  columns,
}: Pick<Game2048Element, "rows" | "columns">): GameSummary["size"] => `${rows}x${columns}`;

export function duration(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number): string => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const assistance = (aids: Aid[]): string =>
  aids.length > 0 ? `Assisted: ${aids.join(", ")}` : "Unassisted";

export const placeOf = (square: number, columns: number): string =>
  `row ${Math.floor(square / columns) + 1}, column ${(square % columns) + 1}`;

export const capitalised = (word: string): string =>
  word.replace(/./, (first) => first.toUpperCase());

/** Whether a loss is too small to show in tenths of a percent. */
export const isEqual = (percent: number): boolean => percent < 0.05;

export const lossText = (percent: number): string =>
  isEqual(percent) ? "Equal" : `−${percent.toFixed(1)}%`;

export const PLAIN_SEARCH =
  "The coach is trained on 4×4. On this size it uses a plain search, which is weaker.";
