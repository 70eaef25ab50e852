import type { GameFilter, GameSummary } from "game-2048-element/lazy";
import { game } from "../game.js";

const FIRST_LIMIT = 16;

/** The most recently played game that passes `test`. The search ends at those played before `since`. */
export async function findGame(
  filter: GameFilter,
  test: (summary: GameSummary) => boolean,
  since = 0,
): Promise<GameSummary | undefined> {
  for (let limit = FIRST_LIMIT; ; limit *= 4) {
    const games = await game.library.games({ ...filter, limit });
    const [found, oldest] = [games.find(test), games[limit - 1]];
    if (found || !oldest || oldest.updated < since) return found;
  }
}
