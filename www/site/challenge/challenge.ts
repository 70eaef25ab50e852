// A friend's game to beat. It applies to whichever game on the board has its seed and rules.
import { signal } from "@preact/signals";
import { Game } from "game-2048-element/engine";
import type { Aid, Rules } from "game-2048-element/lazy";
import { game } from "../game.js";
import { areSameRules, readRecord, rulesOf } from "../rules.js";
import { watchGame } from "../state/game-state.js";

/** The records of the last few that were opened, so that they outlast a reload. */
const CHALLENGE_KEY = "game-2048:challenge";
const MOST_KEPT = 5;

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

/** The latest first. */
let kept: Challenge[] = [];

/** The challenge that the game on the board answers. */
export const challengeInPlay = signal<Challenge | undefined>(undefined);

function match(): void {
  challengeInPlay.value = kept.find(
    ({ friend }) =>
      areSameRules(game.rules, friend.rules) &&
      game.aids.includes("seed") &&
      haveSameTiles(attemptOf(game.record), friend),
  );
}

function keep(challenges: Challenge[]): void {
  kept = challenges.slice(0, MOST_KEPT);
  try {
    const records = kept.map(({ friend }) => friend.record).join(" ");
    if (records) localStorage.setItem(CHALLENGE_KEY, records);
    else localStorage.removeItem(CHALLENGE_KEY);
  } catch {
    // They then last for this visit.
  }
  match();
}

function readKept(): void {
  try {
    const records = localStorage.getItem(CHALLENGE_KEY)?.split(" ") ?? [];
    kept = records.map((record) => new Challenge(record));
  } catch {
    // Blocked or damaged storage costs only the friends' scores.
  }
  match();
}

export const addChallenge = (added: Challenge): void =>
  keep([added, ...kept.filter(({ friend }) => !haveSameTiles(friend, added.friend))]);

export const forgetChallenges = (): void => keep([]);

export function followChallenge(): void {
  game.addEventListener("game-start", match);
  watchGame(game, ({ rules }) => rules, match);
  addEventListener("storage", ({ key }) => (key === null || key === CHALLENGE_KEY) && readKept());
  readKept();
}
