// A second board on which the player is set a task: a lesson, a puzzle or an endgame.
import type { Direction, Game2048Element } from "game-2048-element/lazy";
import { useMemo } from "preact/hooks";
import { createPreviewBoard } from "./preview-board.js";

type Choose = (direction: Direction) => void;

/** For a panel's `keys`. */
export const arrowKeys = (choose: Choose): Record<string, () => void> => ({
  ArrowUp: () => choose("up"),
  ArrowRight: () => choose("right"),
  ArrowDown: () => choose("down"),
  ArrowLeft: () => choose("left"),
});

/** Gives the board, and the way for a button or a key to move on it. */
export function useTaskBoard(): [Game2048Element, Choose] {
  const board = useMemo(
    () => Object.assign(createPreviewBoard(), { strict: true, noRestart: true }),
    [],
  );
  return [board, (direction) => void (board.readonly || board.move(direction))];
}
