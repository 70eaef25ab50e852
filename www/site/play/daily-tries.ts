// What the library knows of the daily games. They must open even if the library cannot.
import type { GameSummary, Stats } from "game-2048-element/lazy";
import { game } from "../game.js";
import { findGame } from "../games/find-game.js";
import { loadEngine } from "./load-engine.js";
import { earliestStart } from "./today.js";

export interface DailyHistory {
  /** By day. */
  firstTries: Map<string | undefined, GameSummary>;
  /** With those whose first try has been deleted. */
  triedDays: Set<string>;
  stats: Stats | undefined;
}

export interface DailyResult extends GameSummary {
  daily: string;
  /** Absent if the library lacks the game's moves. */
  end?: { record: string; cells: number[] };
}

const isFirstTry = ({ retry }: GameSummary): boolean => !retry;

export function firstTry(day: string): Promise<GameSummary | undefined> {
  const isWanted = (each: GameSummary): boolean => each.daily === day && isFirstTry(each);
  return findGame({ daily: true }, isWanted, earliestStart(day)).catch(() => undefined);
}

export async function readHistory(): Promise<DailyHistory> {
  const [games, days, stats] = await Promise.all([
    game.library.games({ daily: true }).catch(() => []),
    game.library.days().catch(() => []),
    game.library.stats().catch(() => undefined),
  ]);
  const firstTries = new Map(games.filter(isFirstTry).map((each) => [each.daily, each]));
  return { firstTries, triedDays: new Set(days), stats };
}

export async function readResult(daily: string, first: GameSummary): Promise<DailyResult> {
  const record = await game.library.record(first.id).catch(() => undefined);
  if (!record) return { ...first, daily };
  const { Game } = await loadEngine();
  const played = Game.parse(record);
  const { cells } = played;
  played.free();
  return { ...first, daily, end: { record, cells } };
}
