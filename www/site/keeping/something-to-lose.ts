import { game } from "../game.js";

/** About five minutes of play. */
const REAL_PROGRESS_MOVES = 200;
const FEW_GAMES = 3;

export const hasGoneFar = (): boolean => game.won || game.moves >= REAL_PROGRESS_MOVES;

/** Whether the player would miss the game on the board, or those before it. */
export async function hasSomethingToLose(): Promise<boolean> {
  if (hasGoneFar()) return true;
  return (await game.library.games({ over: true, limit: FEW_GAMES })).length === FEW_GAMES;
}
