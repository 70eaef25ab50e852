// Reading the ranking of any size or kind of game.
import type { Ranking, Rules, Stats } from "game-2048-element/lazy";
import { game } from "../game.js";

/** The games under some rules, or those of a kind that has no rules of its own. */
export type Ranked = Rules | "daily" | "challenge";

export interface RankedGames extends Ranking {
  of: Ranked;
  /** The library keeps them by rules alone. */
  stats?: Stats;
}

export async function readRanked(of: Ranked): Promise<RankedGames> {
  const { library } = game;
  if (typeof of !== "string") {
    const [ranking, stats] = await Promise.all([
      library.ranking(of.size, of),
      library.stats(of.size, of),
    ]);
    return { of, stats, ...ranking };
  }
  const firstTries = (await library.games({ over: true, daily: of === "daily" }))
    .filter(({ kind, retry }) => kind === of && !retry)
    .sort((one, other) => other.score - one.score);
  // Every challenge has known tiles, so among challenges that is no help.
  const isAssisted = ({ aids }: (typeof firstTries)[number]): boolean =>
    aids.some((aid) => of === "daily" || aid !== "seed");
  return {
    of,
    unassisted: firstTries.filter((each) => !isAssisted(each)),
    assisted: firstTries.filter(isAssisted),
  };
}
