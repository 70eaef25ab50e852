// Each setting is an attribute of the game, remembered on this device.
import { SETTINGS, type Setting } from "game-2048-element/lazy";
import { game } from "../game.js";

type Name = Setting["attribute"];

export const SETTING_PREFIX = "game-2048:setting:";

const keyOf = (name: Name): string => SETTING_PREFIX + name;

function apply(name: Name, value: string | null): void {
  if (value === null) game.removeAttribute(name);
  else game.setAttribute(name, value);
  // The page's colours follow these two. index.html sets the theme too, before the first paint.
  if (name === "theme" || name === "palette") document.documentElement.dataset[name] = value ?? "";
}

export function applySavedSettings(): void {
  try {
    for (const { attribute } of SETTINGS) apply(attribute, localStorage.getItem(keyOf(attribute)));
  } catch {
    // Blocked storage leaves the defaults. The game tells the player.
  }
}

/** `null` is the default. */
export function changeSetting(name: Name, value: string | null): void {
  apply(name, value);
  try {
    if (value === null) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), value);
  } catch {
    // It holds for this visit.
  }
}
