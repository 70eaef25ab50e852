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

/** Why a hint's move is good. Later releases may add codes. */
export type Purpose =
  | "only-move"
  | "take-corner"
  | "leave-corner"
  | "join"
  | "fill-edge"
  | "line-up"
  | "keep-corner"
  | "outlook";

/** What is wrong with a move. Later releases may add codes. */
export type Reason =
  "corner" | "stray" | "exposed" | "gap" | "order" | "trapped" | "merge" | "risk";

export interface Hint {
  direction: Direction;
  reason: Purpose;
  /** The squares that show the reason, from 0 in reading order. */
  squares: number[];
  /** For the legal moves. Higher is better, and the scale may change between releases. */
  values: Partial<Record<Direction, number>>;
  /** What each legal move gives up, in percent of the best one's value. It is no verdict. */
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
  /** The share of the game's prospects that the move gave up, in percent. 0 if it is good or best. */
  loss: number;
  grade: Grade;
  /** For an inaccuracy or worse. */
  reason?: Reason;
  /** The squares that show the reason, from 0 in reading order, on the board before the move. */
  squares: number[];
  /** For an inaccuracy or worse: the chance, in percent, of losing within `moves` after each move. */
  risk?: { played: number; best: number; moves: number };
  /** Two records from this position, on one seed: the played move loses, and the best does not. */
  example?: { played: string; best: string };
}

export interface Review {
  /** From 0 to 100. */
  accuracy: number;
  moves: ReviewedMove[];
  /** The moves that cost most, three at most, as rising indexes of `moves`. */
  moments: number[];
  /** The commonest reason among the moves. */
  fault?: Reason;
}

export interface Progress {
  stage: "download" | "review";
  /** From 0 to 1. */
  done: number;
  /** During a review: that of the moves graded so far. */
  review?: Review;
}

/** A board as the worker is asked about it. */
export interface AskedBoard {
  cells: number[];
  rows: number;
  columns: number;
}
