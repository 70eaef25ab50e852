// Reading the ranking of any size or kind of game.
import type { Ranking, Rules } from "game-2048-element/lazy";
import { game } from "../game.js";

/** The games under some rules, or those of a kind that has no rules of its own. */
export type Ranked = Rules | "daily" | "challenge";

export async function readRanking(of: Ranked): Promise<Ranking> {
  const { library } = game;
  if (typeof of !== "string") return library.ranking(of.size, of);
  const firstTries = (await library.games({ over: true, daily: of === "daily" }))
    .filter(({ kind, retry }) => kind === of && !retry)
    .sort((one, other) => other.score - one.score);
  // Every challenge has known tiles, so among challenges that is no help.
  const isAssisted = ({ aids }: (typeof firstTries)[number]): boolean =>
    aids.some((aid) => of === "daily" || aid !== "seed");
  return {
    unassisted: firstTries.filter((each) => !isAssisted(each)),
    assisted: firstTries.filter(isAssisted),
  };
}
