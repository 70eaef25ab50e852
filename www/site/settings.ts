// Each setting is an attribute of the game, remembered on this device.
import { game } from "./game.js";

export const SETTINGS = [
  "theme",
  "palette",
  "numbers",
  "animation",
  "direction-buttons",
  "letter-keys",
  "autoplay-speed",
  "timer",
  "strict",
] as const;
export type Setting = (typeof SETTINGS)[number];

const keyOf = (name: Setting): string => `game-2048:setting:${name}`;

function apply(name: Setting, value: string | null): void {
  if (value === null) game.removeAttribute(name);
  else game.setAttribute(name, value);
  if (name === "theme" || name === "palette") document.documentElement.dataset[name] = value ?? "";
}

export function applySettings(): void {
  try {
    for (const name of SETTINGS) apply(name, localStorage.getItem(keyOf(name)));
  } catch {
    // Blocked storage leaves the defaults. The game tells the player.
  }
}

/** `null` is the default. */
export function changeSetting(name: Setting, value: string | null): void {
  apply(name, value);
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), value);
  } catch {
    // It holds for this visit.
  }
}
