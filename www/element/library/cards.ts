import { describe, startNow } from "#engine";
import { aidsIn, dateOf } from "../../engine/types.js";
import type { GameSummary } from "./types.js";

/** A card as the engine reads it out. */
export interface Card extends Omit<GameSummary, "aids" | "daily" | "current" | "replay"> {
  aids: number;
  daily: number;
  revision: number;
  wasPlayed: boolean;
  /** The card's own text. */
  text: string;
}

export function cardOf(entry: string): Card {
  startNow();
  const [card, wasPlayed] = JSON.parse(describe(entry)) as [Card, boolean];
  return Object.assign(card, { wasPlayed, text: entry.split(".", 1)[0] });
}

/** A stored card that is damaged, or from a newer version, is passed over and left as it is. */
export function readableCard(entry: string): Card | undefined {
  try {
    return cardOf(entry);
  } catch {
    return undefined;
  }
}

export function summaryOf(card: Card, current: boolean, replay: boolean): GameSummary {
  const { id, size, score, tile, moves, won, over, started, updated, time } = card;
  const daily = dateOf(card.daily);
  const aids = aidsIn(card.aids);
  return {
    id,
    size,
    score,
    tile,
    moves,
    won,
    over,
    aids,
    started,
    updated,
    time,
    daily,
    current,
    replay,
  };
}
