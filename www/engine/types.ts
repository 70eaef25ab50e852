export type Direction = "up" | "right" | "down" | "left";

/** A number for a square board, or `"3x4"`, rows first. */
export type Size = number | `${number}` | `${number}x${number}`;

export type Aid = "undo" | "hint" | "autoplay" | "loaded" | "seed";

/** What sets a game apart from the usual one of its size. */
export interface RuleOptions {
  /** The winning tile: a power of two that the board can reach. */
  goal?: number;
  /** The game ends after this many moves. */
  moveLimit?: number;
  /** The game ends this many seconds after its first move. */
  timeLimit?: number;
}

/** What a game is played under. Each set of rules has its own best score and ranking. */
export interface Rules extends RuleOptions {
  /** Rows first, such as `"4x4"`. */
  size: `${number}x${number}`;
  goal: number;
}

export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

/** How the answer to a challenge did. */
export type ChallengeVerdict = "won" | "lost" | "tied";
