// What a daily game, a sprint or a challenge is called, and what its rule is.
import type { RawGameState } from "#board";
import { withTileDigits } from "../../intl/messages.js";
import type { LabelSet } from "../labels.js";
import { clock } from "./timer.js";

const DAY_MS = 86_400_000;

const VERDICTS = { won: "challengeWon", lost: "challengeLost", tied: "challengeTied" } as const;

/** A state is freed at the next move, so whatever outlasts it keeps this copy. */
export type KindFacts = Pick<
  RawGameState,
  "kind" | "day" | "timeLimit" | "challengeScore" | "verdict" | "isRetry" | "hasClockStarted"
>;

export function kindFacts(state: RawGameState): KindFacts {
  const { kind, day, timeLimit, challengeScore, verdict, isRetry, hasClockStarted } = state;
  return { kind, day, timeLimit, challengeScore, verdict, isRetry, hasClockStarted };
}

/** Such a game is not played again, and a new one after it would displace the player's own. */
export const isPlayedOnce = ({ kind }: KindFacts): boolean =>
  kind === "daily" || kind === "challenge";

/** A page may go by the player's calendar or by UTC's, so the day must be over in both. */
function isPast(day: number): boolean {
  const behindUtc = Math.max(0, new Date().getTimezoneOffset() * 60_000);
  return (day + 1) * DAY_MS <= Date.now() - behindUtc;
}

export function dayName({ language }: LabelSet, day: number): string {
  return new Date(Math.min(day * DAY_MS, 8e15)).toLocaleDateString(withTileDigits(language.tag), {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
}

/** An ordinary game has no name. */
export function kindName(labels: LabelSet, { kind, day }: KindFacts): string {
  if (kind === "ordinary") return "";
  if (kind !== "daily") return labels.text(kind);
  return labels.text(isPast(day) ? "pastDailyGame" : "dailyGame", dayName(labels, day));
}

/** What is said before the first move. */
export function kindRule(labels: LabelSet, facts: KindFacts): string {
  const { kind, timeLimit, challengeScore, isRetry } = facts;
  if (isRetry) return kindReminder(labels, facts);
  if (challengeScore !== undefined) return labels.text("challengeRule", challengeScore);
  // Its rule says that the first move starts the clock.
  if (kind === "sprint" && !facts.hasClockStarted)
    return labels.text("sprintRule", clock(labels, timeLimit * 1000));
  return kind === "daily" ? labels.text("dailyRule") : "";
}

/** What stays in view after it. */
export function kindReminder(labels: LabelSet, { challengeScore, isRetry }: KindFacts): string {
  if (isRetry) return labels.text("laterTry");
  return challengeScore === undefined ? "" : labels.text("scoreToBeat", challengeScore);
}

/** A later try has none: the first one's stands. */
export function verdictText(labels: LabelSet, { verdict, isRetry }: KindFacts): string {
  return verdict && !isRetry ? labels.text(VERDICTS[verdict]) : "";
}
