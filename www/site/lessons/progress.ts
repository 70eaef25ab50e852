// Which lessons the player has finished, and whether the result card has offered them.
import { signal } from "@preact/signals";
import { LESSON_NAMES, type LessonName } from "./lesson-names.js";

/** Each fact has a key of its own, so that two tabs never overwrite each other's. */
const PREFIX = "game-2048:lesson:";

type Fact = LessonName | "offered";

const FACTS: Fact[] = ["offered", ...LESSON_NAMES];

function stored(): Set<Fact> {
  try {
    return new Set(FACTS.filter((fact) => localStorage.getItem(PREFIX + fact) !== null));
  } catch {
    // Blocked storage has nothing. The game tells the player.
    return new Set();
  }
}

export const progress = signal(stored());

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(PREFIX)) progress.value = stored();
});

export function noteProgress(fact: Fact): void {
  progress.value = new Set([...progress.value, fact]);
  try {
    localStorage.setItem(PREFIX + fact, "");
  } catch {
    // It holds for this visit.
  }
}

export function forgetProgress(): void {
  for (const fact of stored()) localStorage.removeItem(PREFIX + fact);
  progress.value = new Set();
}
