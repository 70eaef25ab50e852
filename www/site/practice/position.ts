import { Game } from "game-2048-element/engine";
import type { CoachOptions, Direction, Mistake, ReviewedMove } from "game-2048-element/lazy";
import { game as page } from "../game.js";

export type Position = Pick<Mistake, "size" | "cells">;

/** Gives what `read` finds in a game that starts at a position. */
export function fromPosition<Found>(
  { size, cells, seed = 0 }: Position & { seed?: number },
  read: (game: Game) => Found,
): Found {
  const game = new Game({ size, cells, seed });
  const found = read(game);
  game.free();
  return found;
}

/** The record of a game of one move. */
export const recordOfMove = (position: Position, direction: Direction): string =>
  fromPosition(position, (game) => (game.move(direction), game.record));

/** The coach's verdict on one legal move. */
export async function judgeMove(
  position: Position,
  direction: Direction,
  { onProgress }: CoachOptions = {},
): Promise<ReviewedMove | undefined> {
  return (await page.review({ record: recordOfMove(position, direction), onProgress })).moves[0];
}
