import type { GameSummary } from "game-2048-element/lazy";
import { SHORT_DAY, dayName } from "../play/day-name.js";
import { today } from "../play/today.js";
import type { Words } from "../words.js";

/** What a list calls a game that is not an ordinary one. */
export function kindName(
  words: Words,
  { kind, daily }: Pick<GameSummary, "kind" | "daily">,
): string {
  if (!daily) return kind === "sprint" || kind === "challenge" ? words.text(kind) : "";
  const isThisYear = daily.slice(0, 4) === today().slice(0, 4);
  const day = dayName(daily, words, isThisYear ? SHORT_DAY : { dateStyle: "medium" });
  return words.text("dailyOf", { day });
}
