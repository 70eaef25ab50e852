// What a daily game, a sprint or a challenge is called, and what its rule is.
import type { RawGameState } from "#board";
import { withTileDigits } from "../../intl/messages.js";
import type { LabelSet } from "../labels.js";
import { clock } from "./timer.js";

const VERDICTS = { won: "challengeWon", lost: "challengeLost", tied: "challengeTied" } as const;

/** Such a game is not played again, and a new one after it would displace the player's own. */
export const isPlayedOnce = ({ kind }: RawGameState): boolean =>
  kind === "daily" || kind === "challenge";

export function dayName({ language }: LabelSet, date = ""): string {
  return new Date(date).toLocaleDateString(withTileDigits(language.tag), {
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
}

/** An ordinary game has no name. */
export function kindName(labels: LabelSet, { kind, daily, isPastDay }: RawGameState): string {
  if (kind === "ordinary") return "";
  if (kind !== "daily") return labels.text(kind);
  return labels.text(isPastDay ? "pastDailyGame" : "dailyGame", dayName(labels, daily));
}

/** What is said before the first move. */
export function kindRule(labels: LabelSet, facts: RawGameState): string {
  const { kind, timeLimit, challengeScore, isRetry } = facts;
  if (isRetry) return kindReminder(labels, facts);
  if (challengeScore !== undefined) return labels.text("challengeRule", challengeScore);
  // Its rule says that the first move starts the clock.
  if (kind === "sprint" && !facts.hasClockStarted)
    return labels.text("sprintRule", clock(labels, timeLimit * 1000));
  return kind === "daily" ? labels.text("dailyRule") : "";
}

/** What stays in view after it. */
export function kindReminder(labels: LabelSet, { challengeScore, isRetry }: RawGameState): string {
  if (isRetry) return labels.text("laterTry");
  return challengeScore === undefined ? "" : labels.text("scoreToBeat", challengeScore);
}

/** A later try has none: the first one's stands. */
export function verdictText(labels: LabelSet, { verdict, isRetry }: RawGameState): string {
  return verdict && !isRetry ? labels.text(VERDICTS[verdict]) : "";
}
