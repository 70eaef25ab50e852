import type { Direction, Size } from "../engine/types.js";

export interface HintOptions {
  size?: Size;
  /** From 1, which looks at no new tile, to 12. */
  depth?: number;
  /** A time limit. With `depth` too, the search stops at whichever comes first. */
  ms?: number;
  /** In place of both, for a whole game: the mean time of a call. Risky boards get more of it. */
  averageMs?: number;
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
  /** What the move added to the risk of losing soon, in points of percent. */
  loss: number;
  grade: Grade;
  /** For an inaccuracy or worse: the chance, in percent, of losing within `moves` after each move. */
  risk?: { played: number; best: number; moves: number };
  /** Two records from this position, on one seed: the played move loses, and the best does not. */
  example?: { played: string; best: string };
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
  /** During a review: that of the moves graded so far. */
  review?: Review;
}

/** How long the worker thinks. A move with no `isAverage` is then checked as a review would. */
export interface Thought {
  ms: number;
  isAverage?: boolean;
}
