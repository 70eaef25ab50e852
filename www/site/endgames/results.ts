// The best skill in each endgame that has been won, and the first try at the day's.
import { noteProgress, progressIn } from "../lessons/progress.js";
import type { EndgameName } from "./endgames.js";

export interface DailyTry {
  day: string;
  skill: number;
  isWon: boolean;
}

/** A backup may hold any text. */
const asSkill = (text: string | undefined): number | undefined =>
  Number(text) >= 0 && Number(text) <= 100 ? Number(text) : undefined;

/** From 0 to 100. */
export const bestSkill = (name: EndgameName): number | undefined =>
  asSkill(progressIn(`endgame-${name}`));

export function noteWin(name: EndgameName, skill: number): void {
  if (skill > (bestSkill(name) ?? -1)) noteProgress(`endgame-${name}`, skill.toFixed(1));
}

export function dailyTry(day: string): DailyTry | undefined {
  const [tried, text, end] = progressIn("endgame-today")?.split("/") ?? [];
  const skill = asSkill(text);
  return tried === day && skill !== undefined ? { day, skill, isWon: end === "won" } : undefined;
}

/** Only the first counts. */
export function noteDailyTry({ day, skill, isWon }: DailyTry): void {
  if (!dailyTry(day))
    noteProgress("endgame-today", [day, skill.toFixed(1), isWon ? "won" : "lost"].join("/"));
}
