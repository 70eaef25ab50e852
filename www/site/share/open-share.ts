import { withScreens } from "../load-screens.js";
import { positionOf, type Position } from "../position.js";
import type { SharedGame } from "./shared-game.js";

/** Offers a game, and one position of it, as they are now. */
export function openShare(game: SharedGame, board: Position): Promise<void> {
  const [{ record, score, moves, aids }, position] = [game, positionOf(board)];
  return withScreens(({ showShare }) => showShare({ record, score, moves, aids }, position));
}
