// Reads a board's colours from the element, so that a picture follows the theme and the palette.
import type { Rules } from "game-2048-element/lazy";
import type { Position } from "../position.js";
import { createPreviewBoard } from "../ui/preview-board.js";

export interface ColouredTile {
  /** 0 for an empty square. */
  value: number;
  fill: string;
  ink: string;
  /** The line inside a special tile's edge, and the light around it. */
  ring?: string;
  glow?: string;
}

export interface ColouredBoard extends Omit<Position, "cells"> {
  rules: Rules;
  fill: string;
  tiles: ColouredTile[];
  /** The tile that bears the game's name. */
  title: { fill: string; ink: string };
}

/** The colour of a computed `box-shadow`'s first inner or outer shadow. */
function shadowColour(boxShadow: string, isInset: boolean): string | undefined {
  const shadows = [...boxShadow.matchAll(/(\w+\([^)]*\))([^,]*)/g)];
  return shadows.find(([whole]) => whole.includes("inset") === isInset)?.[1];
}

/** The board at which a record stands. */
export async function colouredBoard(record: string): Promise<ColouredBoard> {
  // The page hides a board that waits directly in its body.
  const board = document.body.appendChild(createPreviewBoard());
  const styles = (selector: string): CSSStyleDeclaration[] =>
    [...(board.shadowRoot?.querySelectorAll(selector) ?? [])].map((each) => getComputedStyle(each));
  const fillOf = (selector: string): string => styles(selector)[0]?.backgroundColor ?? "";
  try {
    await board.load(record);
    const { rows, columns, cells, rules } = board;
    const empty = fillOf(".square");
    const tiles = styles(".grid-cell").map(({ backgroundColor, color, boxShadow }, square) => ({
      value: cells[square] ?? 0,
      fill: cells[square] ? backgroundColor : empty,
      ink: color,
      ring: shadowColour(boxShadow, true),
      glow: shadowColour(boxShadow, false),
    }));
    const title = { fill: fillOf(".title"), ink: styles(".title")[0]?.color ?? "" };
    return { rows, columns, rules, fill: fillOf(".board-grid"), tiles, title };
  } finally {
    board.remove();
  }
}
