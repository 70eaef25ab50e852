// A friend's game to beat. It applies to whichever game on the board has its seed and rules.
import { Game } from "game-2048-element/engine";
import type { Aid, Rules } from "game-2048-element/lazy";
import { game } from "../game.js";
import { areSameRules, readRecord, rulesOf } from "../rules.js";
import { watchGame } from "../state/game-state.js";
import { Store } from "../state/store.js";

/** The last one that was opened, so that it outlasts a reload. */
const CHALLENGE_KEY = "game-2048:challenge";

/** One player's game on some tiles. */
export interface Attempt {
  record: string;
  seed: number;
  rules: Rules;
  fromSeed: boolean;
  score: number;
  moves: number;
  aids: Aid[];
}

export type Verdict = "won" | "lost" | "tied";

export const attemptOf = (record: string): Attempt =>
  readRecord(record, (played) => {
    const { seed, fromSeed, score, moves, aids } = played;
    return { record, seed, rules: rulesOf(played), fromSeed, score, moves, aids };
  });

export const haveSameTiles = (one: Attempt, other: Attempt): boolean =>
  one.fromSeed && other.fromSeed && one.seed === other.seed && areSameRules(one.rules, other.rules);

export const verdictOf = (own: number, friends: number): Verdict =>
  own > friends ? "won" : own < friends ? "lost" : "tied";

export class Challenge {
  readonly friend: Attempt;
  readonly #replay: Game;

  constructor(record: string) {
    this.friend = attemptOf(record);
    this.#replay = Game.parse(record);
  }

  /** The friend's score after that many moves, or at their end. */
  scoreAt(moves: number): number {
    this.#replay.seek(Math.min(moves, this.friend.moves));
    return this.#replay.score;
  }
}

let latest: Challenge | undefined;

/** The challenge that the game on the board answers. */
export const challengeInPlay = new Store<Challenge | undefined>(undefined);

function match(): void {
  const fits =
    latest &&
    areSameRules(game.rules, latest.friend.rules) &&
    game.aids.includes("seed") &&
    haveSameTiles(attemptOf(game.record), latest.friend);
  challengeInPlay.value = fits ? latest : undefined;
}

export function setChallenge(challenge: Challenge | undefined): void {
  latest = challenge;
  try {
    if (challenge) localStorage.setItem(CHALLENGE_KEY, challenge.friend.record);
    else localStorage.removeItem(CHALLENGE_KEY);
  } catch {
    // It then lasts for this visit.
  }
  match();
}

export function followChallenge(): void {
  try {
    const record = localStorage.getItem(CHALLENGE_KEY);
    if (record) latest = new Challenge(record);
  } catch {
    // Blocked or damaged storage costs only the friend's score.
  }
  game.addEventListener("game-start", match);
  watchGame(game, ({ rules }) => rules, match);
  match();
}
