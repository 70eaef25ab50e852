// Following a game on another device: a move, then the tile that appeared there.
// Each finished move goes into the player's own game, so it is saved and can be reviewed.
import { slide } from "game-2048-element/engine";
import type { Direction, NewTile } from "game-2048-element/lazy";
import { useState } from "preact/hooks";
import { game } from "../game.js";
import { positionOf, type Position } from "../position.js";
import { sizeOf } from "../sizes.js";
import { useGameState } from "../state/game-state.js";

interface Following {
  /** The game's position, slid by the pending move if there is one. */
  shown: Position;
  /** The move that waits for its new tile. Until then, another replaces it. */
  pending: Direction | undefined;
  newTile: NewTile["value"];
  isLegal: (direction: Direction) => boolean;
  move: (direction: Direction) => void;
  setNewTile: (value: NewTile["value"]) => void;
  placeTile: (square: number) => void;
  back: () => void;
}

export function useFollowing(): Following {
  const position = useGameState(game, positionOf);
  const [pending, setPending] = useState<Direction>();
  const [newTile, setNewTile] = useState<NewTile["value"]>(2);

  const slid = (direction: Direction): number[] =>
    slide(position.cells, direction, sizeOf(position)).cells;
  const isLegal = (direction: Direction): boolean =>
    slid(direction).some((tile, square) => tile !== position.cells[square]);

  function move(direction: Direction): void {
    if (isLegal(direction)) setPending(direction);
  }

  function startNextMove(): void {
    setPending(undefined);
    setNewTile(2);
  }

  function placeTile(square: number): void {
    if (pending) game.follow(pending, { square, value: newTile });
    startNextMove();
  }

  function back(): void {
    if (!pending) game.undo();
    startNextMove();
  }

  const shown = pending ? { ...position, cells: slid(pending) } : position;
  return { shown, pending, newTile, isLegal, move, setNewTile, placeTile, back };
}
