// Whether an earlier format, or the original 2048, has left something in `localStorage`.
import { DEFAULT_KEY } from "../element/attributes.js";

/** Set once the original's game has been carried over. Clearing all data keeps it. */
export const CARRIED_OVER = `${DEFAULT_KEY}:moved-in`;

/** Those that every earlier save has some of. */
export function oldKeys(storageKey: string): string[] {
  try {
    const takesOriginal = storageKey === DEFAULT_KEY && !localStorage.getItem(CARRIED_OVER);
    const isOld = (key: string): boolean =>
      key.startsWith(`${storageKey}:`)
        ? /^:(slot|current|best|journal|game):\d/.test(key.slice(storageKey.length))
        : takesOriginal && /^(gameState|bestScore)$/.test(key);
    return storageKey ? Object.keys(localStorage).filter(isOld) : [];
  } catch {
    // Blocked storage has nothing.
    return [];
  }
}
