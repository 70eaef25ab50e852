import { identify } from "game-2048-element/engine";
import type { Aid, Rules } from "game-2048-element/lazy";
import { readRecord } from "../read-record.js";
import { rulesOf } from "../rules.js";

/** One player's game on some tiles. */
export interface Attempt {
  record: string;
  rules: Rules;
  fromSeed: boolean;
  score: number;
  moves: number;
  /** Without "seed": whoever answers a challenge was given that. */
  help: Aid[];
}

export const attemptOf = (record: string): Attempt =>
  readRecord(record, (played) => {
    const { fromSeed, score, moves, aids } = played;
    const help = aids.filter((aid) => aid !== "seed");
    return { record, rules: rulesOf(played), fromSeed, score, moves, help };
  });

/** What follows the `#` in the link to a challenge and its answer. */
export const answerHash = (challenge: Attempt, answer: Attempt): string =>
  `beat=${challenge.record}&with=${answer.record}`;

/** How it went for `own`. */
export function verdictOf(own: Attempt, other: Attempt): "won" | "lost" | "tied" {
  const link = identify(`#${answerHash(other, own)}`);
  if (link.kind !== "challenge" || !link.verdict) throw new Error("The link has no verdict.");
  return link.verdict;
}
