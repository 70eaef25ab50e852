import type { Game2048Element } from "../../element/index.js";
import { game } from "../game.js";
import { make } from "./nodes.js";

/** A second board that looks like the player's, takes no input and keeps nothing. */
export function displayBoard(): Game2048Element {
  const looks = ["theme", "palette", "numbers", "animation"].map(
    (name) => [name, game.getAttribute(name) ?? undefined] as const,
  );
  return make("game-2048", {
    ...Object.fromEntries(looks),
    "storage-key": "",
    controls: "none",
    readonly: true,
  });
}

/** Keeps a board's holder in the board's shape, so that CSS can fit it to the screen. */
export function shape(holder: HTMLElement, rows: number, columns: number): void {
  holder.style.setProperty("--rows", String(rows));
  holder.style.setProperty("--columns", String(columns));
}

/** Cells as a text that `load()` takes. */
export function positionText(cells: number[], columns: number): string {
  const row = (_: unknown, at: number): number[] => cells.slice(at * columns, (at + 1) * columns);
  return JSON.stringify(Array.from({ length: cells.length / columns }, row));
}
