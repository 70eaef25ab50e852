// What the player has done in the lessons and the endgames. Each fact has a key of its own, so that
// two tabs never overwrite each other's.
import { signal } from "@preact/signals";
import { storedKeys } from "../stored-keys.js";
import { PREFIX, readStored, writeStored } from "../stored.js";

const stored = (): Record<string, string | null> =>
  Object.fromEntries(storedKeys("lesson:").map((key) => [key, readStored(key)]));

const facts = signal(stored());

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(`${PREFIX}lesson:`)) facts.value = stored();
});

export const progressIn = (name: string): string | undefined =>
  facts.value[`lesson:${name}`] ?? undefined;

export const hasProgress = (): boolean => Object.keys(facts.value).length > 0;

export function noteProgress(name: string, value = ""): void {
  facts.value = { ...facts.value, [`lesson:${name}`]: value };
  writeStored(`lesson:${name}`, value);
}

export function forgetProgress(): void {
  for (const key of storedKeys("lesson:")) writeStored(key, null);
  facts.value = {};
}
