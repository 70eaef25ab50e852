// The best skill in each endgame that has been won, and the first try at the day's.
import { signal } from "@preact/signals";
import type { EndgameName } from "./endgames.js";

/** Beside the lessons' keys, so that backups and clearing treat them alike. */
const PREFIX = "game-2048:lesson:endgame-";

export interface DailyTry {
  day: string;
  skill: number;
  isWon: boolean;
}

function stored(): Record<string, string | undefined> {
  try {
    const entries = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(entries.map(([key, value]) => [key.slice(PREFIX.length), value]));
  } catch {
    // Blocked storage has nothing. The game tells the player.
    return {};
  }
}

const results = signal(stored());

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) results.value = stored();
});

function keep(name: string, value: string): void {
  results.value = { ...results.value, [name]: value };
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // It holds for this visit.
  }
}

/** A backup may hold any text. */
const asSkill = (text: string | undefined): number | undefined =>
  Number(text) >= 0 && Number(text) <= 100 ? Number(text) : undefined;

/** From 0 to 100. */
export const bestSkill = (name: EndgameName): number | undefined => asSkill(results.value[name]);

export function noteWin(name: EndgameName, skill: number): void {
  if (skill > (bestSkill(name) ?? -1)) keep(name, skill.toFixed(1));
}

export function dailyTry(day: string): DailyTry | undefined {
  const [tried, text, end] = results.value.today?.split("/") ?? [];
  const skill = asSkill(text);
  return tried === day && skill !== undefined ? { day, skill, isWon: end === "won" } : undefined;
}

/** Only the first counts. */
export function noteDailyTry({ day, skill, isWon }: DailyTry): void {
  if (!dailyTry(day)) keep("today", [day, skill.toFixed(1), isWon ? "won" : "lost"].join("/"));
}

export function forgetEndgames(): void {
  for (const name of Object.keys(stored())) localStorage.removeItem(PREFIX + name);
  results.value = {};
}
