import { RawTable } from "#board";
import { readGame } from "./slices.js";

export const DEFAULT_KEY = "game-2048";

/** Shared by every copy of this script on the page. */
const HOLDERS = Symbol.for("game-2048-holders");
const holders = ((globalThis as { [HOLDERS]?: Map<string, Element> })[HOLDERS] ??= new Map<
  string,
  Element
>());

/** The key that an element saves under: none, if another element on the page holds its own. */
export function claimKey(element: Element): string {
  releaseKey(element);
  const key = element.getAttribute("storage-key") ?? DEFAULT_KEY;
  if (!key || holders.get(key)?.isConnected) return "";
  holders.set(key, element);
  return key;
}

export function releaseKey(element: Element): void {
  for (const [key, holder] of holders) if (holder === element) holders.delete(key);
}

function stored(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** Carries over, once, what the original 2048 left on this origin. Its keys are only read. */
export async function moveIn(): Promise<void> {
  const [state, best] = [stored("gameState"), Number(stored("bestScore"))];
  if ((!state && !best) || stored(`${DEFAULT_KEY}:moved-in`)) return;
  // Other games use these key names too, so a text that is no 2048 save is no fault.
  const replay = state?.includes('"grid"')
    ? await readGame(state).catch(() => undefined)
    : undefined;
  if (stored(`${DEFAULT_KEY}:moved-in`)) replay?.free();
  else RawTable.move_in(DEFAULT_KEY, replay, Number.isSafeInteger(best) ? best : 0);
}
