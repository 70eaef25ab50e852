// What this device remembers of following a game that is played elsewhere.

const HINTS_KEY = "game-2048:follow:hints";

export function savedHintsAlways(): boolean {
  try {
    return localStorage.getItem(HINTS_KEY) !== null;
  } catch {
    // Blocked storage leaves the default. The game tells the player.
    return false;
  }
}

export function saveHintsAlways(isOn: boolean): void {
  try {
    if (isOn) localStorage.setItem(HINTS_KEY, "");
    else localStorage.removeItem(HINTS_KEY);
  } catch {
    // It holds while the panel is open.
  }
}
