import { LONG_DAY, dayName } from "../play/day-name.js";
import { copy } from "../share/copy.js";
import { canSend, send } from "../share/send.js";
import { siteLink } from "../share/site-link.js";
import type { Words } from "../words.js";
import type { Endgame } from "./endgames.js";
import type { DailyTry } from "./results.js";

export function endgameTitle({ name, goal }: Endgame, words: Words): string {
  const isSnake = (name: string): name is `snake-${string}` => name.startsWith("snake-");
  return words.text(isSnake(name) ? "endgameSnake" : `endgame.${name}.title`, {
    tile: String(goal),
  });
}

/** As one line of text. */
export function shareDailyTry({ day, skill, isWon }: DailyTry, words: Words): Promise<void> {
  const line = words.text(isWon ? "endgameShareWon" : "endgameShareLost", {
    // Readers of English put the day and the month in either order.
    day: words.language === "en" ? day : dayName(day, words, LONG_DAY),
    skill: words.percent(skill),
  });
  const text = `${line} ${siteLink("endgame=today")}`;
  return canSend() ? send({ text }, "sendResultFailed") : copy(text);
}
