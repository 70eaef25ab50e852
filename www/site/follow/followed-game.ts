// Telling a game that is played elsewhere, and followed here, from one that is played here.
import type { Game2048Element } from "game-2048-element/lazy";
import { game } from "../game.js";
import { readRecord } from "../read-record.js";
import { savePurpose, savedPurpose } from "./saved-choices.js";

type Purpose = "play" | "follow";

const markOf = ({ record }: Game2048Element, purpose: Purpose): string =>
  readRecord(record, ({ seed }) => `${purpose} ${seed}`);

/** Notes what the position on the player's board is for. Its record cannot tell. */
export const markPosition = (purpose: Purpose): void => savePurpose(markOf(game, purpose));

export function isFollowed(board: Game2048Element): boolean {
  if (!board.canFollow) return false;
  // Each move so far was given its new tile.
  if (board.moves > board.firstMove) return true;
  const isFor = (purpose: Purpose): boolean => savedPurpose() === markOf(board, purpose);
  // A link's position may be for either, until a move is made in it.
  return isFor("follow") || (!board.canRedo && !isFor("play"));
}
