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
  /** False where a heuristic stood in for the trained network, as on 5×5. */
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

/**
 * What hung on a move that mattered. A chance is in whole percent. It is that of a player who slips
 * now and then, of making `tile` or of living through 200 more moves.
 */
export interface Stake {
  /** The next tile, such as 2048. */
  tile: number;
  /** The chance after the player's move. */
  played: number;
  /** The chance after the coach's. */
  best: number;
  /** What is wrong with the move, if that has a name. It is never `"risk"`. */
  reason?: Reason;
  /** The squares that show the reason, on the board before the move. */
  squares: number[];
}

/** Where a lost game turned, through no choice of the player's. Its chances are like a `Stake`'s. */
export interface TurningPoint {
  /** An index of the review's `moves`. */
  move: number;
  before: number;
  /** The chance at the player's next choice. */
  after: number;
  /** Whether it was the only legal move. If not, the harm was done by its new tile. */
  isForced: boolean;
}

export interface Review {
  /** From 0 to 100: how closely the moves followed the coach's method. */
  accuracy: number;
  moves: ReviewedMove[];
  /** The moves that mattered, three at most, as rising indexes of `moves`. */
  moments: number[];
  /** One for each moment. */
  stakes: Stake[];
  /** For a lost game with no moment, if one fall in its chances stands out. */
  turningPoint?: TurningPoint;
  /** The fault to work on, if one fits. It is `"stray"` for a player who held no corner. */
  fault?: Reason;
  /** For a 4×4 game that was lost in the last stretch before a big tile: that tile, such as 4096. */
  endgame?: number;
}

/** What one slice of a review gives. */
export interface ReviewStep {
  /** Its `moves` are only those that this slice judged. */
  review: Review;
  /** From 0 to 1, which it is only once the review is done. */
  done: number;
}

export interface Progress {
  stage: "download" | "review";
  /** From 0 to 1. */
  done: number;
  /** During a review: that of the moves graded so far. Its moments come last. */
  review?: Review;
}

/** A board as the worker is asked about it. */
export interface AskedBoard {
  cells: number[];
  rows: number;
  columns: number;
}
