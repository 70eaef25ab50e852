// What this device remembers of following a game that is played elsewhere.

/** What the latest position was set up for, and its seed. Each position gets a fresh seed. */
const PURPOSE_KEY = "game-2048:follow:purpose";
const HINTS_KEY = "game-2048:follow:hints";

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // Blocked storage leaves the defaults. The game tells the player.
    return null;
  }
}

function write(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // It holds while the panel is open.
  }
}

export const savedPurpose = (): string | null => read(PURPOSE_KEY);

export const savePurpose = (mark: string): void => write(PURPOSE_KEY, mark);

export const savedHintsAlways = (): boolean => read(HINTS_KEY) !== null;

export const saveHintsAlways = (isOn: boolean): void => write(HINTS_KEY, isOn ? "" : null);

export function forgetFollowing(): void {
  write(PURPOSE_KEY, null);
  write(HINTS_KEY, null);
}
