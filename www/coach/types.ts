import type { Direction, Size } from "../engine/types.js";

export interface HintOptions {
  size?: Size;
  /** From 1, which looks at no new tile, to 12. */
  depth?: number;
  /** A time limit. With `depth` too, the search stops at whichever comes first. */
  ms?: number;
}

export interface Hint {
  direction: Direction;
  /** For the legal moves. Higher is better, and the scale may change between releases. */
  values: Partial<Record<Direction, number>>;
  /** What each legal move gives up, in percent. */
  losses: Partial<Record<Direction, number>>;
  /** The depth that the search finished. */
  depth: number;
  /** False where a heuristic stood in for the trained network: any size but 4×4. */
  trained: boolean;
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface ReviewedMove {
  played: Direction;
  best: Direction;
  /** What the move gave up, in percent. */
  loss: number;
  grade: Grade;
}

export interface Review {
  /** From 0 to 100. */
  accuracy: number;
  moves: ReviewedMove[];
}

export interface Progress {
  stage: "download" | "review";
  /** From 0 to 1. */
  done: number;
}
