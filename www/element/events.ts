import type { Grade, Reason } from "../coach/types.js";
import type { Direction } from "../engine/types.js";

/** Each event's `detail`, by the event's name. */
export interface GameEventDetails {
  "game-start": { score: number };
  "game-move": { score: number; direction: Direction; gain: number };
  "game-win": { score: number; record: string };
  "game-over": { score: number; record: string; reason: "stuck" | "moves" | "time" };
  "game-warning": {
    score: number;
    direction: Direction;
    grade: Grade;
    reason: Reason;
    squares: number[];
  };
  "game-change": { score: number };
  "game-error": { score: number; message: string; code: string };
}

export type GameEventMap = {
  [Name in keyof GameEventDetails]: CustomEvent<GameEventDetails[Name]>;
};

export function send<Type extends keyof GameEventDetails>(
  host: Element,
  type: Type,
  detail: GameEventDetails[Type],
): void {
  host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
