import type { Reason, Review } from "../coach/types.js";
import type {
  Aid,
  ChallengeVerdict,
  Direction,
  RuleOptions,
  Rules,
  Size,
} from "../engine/types.js";

/** A daily game is one even against a friend's score, and a challenge is one even against the clock. */
export type Kind = "ordinary" | "daily" | "sprint" | "challenge";

/** The game to beat. */
export interface Challenge {
  record: string;
  score: number;
  /** How the player did against it, once their game is over. */
  verdict?: ChallengeVerdict;
}

/** A game, as the library lists it. */
export interface GameSummary extends Rules {
  id: string;
  kind: Kind;
  score: number;
  /** The largest tile. */
  tile: number;
  moves: number;
  won: boolean;
  over: boolean;
  aids: Aid[];
  /** When it began and when it last changed, in milliseconds since 1970. */
  started: number;
  updated: number;
  /** The time played, in milliseconds. */
  time: number;
  /** A daily game's date, such as `"2026-12-25"`. */
  daily: string | undefined;
  /** Whether it is a daily game that was begun after its day, and so counts for no streak. */
  late: boolean;
  /** Whether it is a later try at a daily game or a challenge. */
  retry: boolean;
  challenge?: Challenge;
  /** Whether it is the game on the board. */
  current: boolean;
  /** False if an earlier release dropped its moves, or a backup had no room for them. */
  replay: boolean;
}

/** The top 20 finished games of each kind, highest first. A game's retries have one place between them. */
export interface Ranking {
  unassisted: GameSummary[];
  assisted: GameSummary[];
}

/** `tiles`, `scores` and `accuracies` leave out autoplayed and loaded games. Times are in milliseconds. */
export interface Stats {
  games: number;
  finished: number;
  time: number;
  /** How many games reached each big tile, and the fastest unassisted time to it. */
  tiles: { tile: number; games: number; fastest?: number }[];
  /** The last 30 finished games' scores, oldest first. */
  scores: number[];
  /** Those of the last 30 finished games whose review was kept, oldest first. */
  accuracies: number[];
  /** The commonest fault in those games. */
  fault?: {
    reason: Reason;
    /** How often it came in 100 moves, in each of them. */
    rates: number[];
    /** The later half of the games against the earlier half. A single game has none. */
    trend?: "rarer" | "steady" | "commoner";
  };
  /** Days in a row with a daily game, up to today or yesterday. */
  streak: number;
  longestStreak: number;
}

/** A position in which the player went wrong. */
export interface Mistake {
  size: Rules["size"];
  cells: number[];
  played: Direction;
  /** How often it has been solved since. */
  solved: number;
  /** False if it has been solved and was tried today. Solving it then does not count. */
  due: boolean;
}

/** Which games to list. Without a field, all are. */
export interface GameFilter {
  over?: boolean;
  daily?: boolean;
  /** Only this many of the most recent. */
  limit?: number;
}

export interface BackupOptions {
  /** Hears why something was left out. Without it, the board tells the player. */
  onSkipped?: (error: Error) => void;
}

export interface ImportOptions extends BackupOptions {
  /** Hears how far it has come, from 0 to 1. */
  onProgress?: (done: number) => void;
  /** Takes what is there of a backup that was cut short, which is otherwise refused. */
  partial?: boolean;
}

/** Every game that has been played under one storage key. */
export interface Library {
  /** The most recently played first. */
  games(filter?: GameFilter): Promise<GameSummary[]>;
  /** Of the usual rules on that size, unless others are given. Without a size, of the board's rules. */
  ranking(size?: Size, rules?: RuleOptions): Promise<Ranking>;
  stats(size?: Size, rules?: RuleOptions): Promise<Stats>;
  /** The dates whose daily game has been tried, the earliest first. Deleting a game leaves its date. */
  days(): Promise<string[]>;
  /** A game's record, up to the move where it stands. */
  record(id: string): Promise<string>;
  /** The player's first game on the same tiles as a record. */
  firstTry(record: string): Promise<GameSummary | undefined>;
  /** Puts a game back on the board. */
  resume(id: string): Promise<void>;
  remove(id: string): Promise<void>;
  /** Deletes every game and best score. */
  clear(): Promise<void>;
  /** Keeps the accuracy, the faults and the mistakes of a game's review. */
  keepReview(id: string, review: Pick<Review, "accuracy" | "moves" | "fault">): Promise<void>;
  /** Those that have not yet been solved twice, the next to practise first. */
  mistakes(): Promise<Mistake[]>;
  /** Notes a try at a mistake, which sends it to the back of the queue. */
  answer(mistake: Pick<Mistake, "size" | "cells">, isRight: boolean): Promise<void>;
  /** Everything, as the text of a backup. */
  export(options?: BackupOptions): Promise<string>;
  /** Merges a backup in, and gives the number of games that it added or advanced. */
  import(text: string, options?: ImportOptions): Promise<number>;
}
