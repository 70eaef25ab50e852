import type { Direction } from "../engine/types.js";

/** Each event's `detail`, by the event's name. */
export interface GameEventDetails {
  "game-start": { score: number };
  "game-move": { score: number; direction: Direction; gain: number };
  "game-win": { score: number; record: string };
  "game-over": { score: number; record: string };
  "game-change": { score: number };
  "game-error": { score: number; message: string };
}

export type GameEventMap = {
  [Name in keyof GameEventDetails]: CustomEvent<GameEventDetails[Name]>;
};

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
