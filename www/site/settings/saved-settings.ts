// Each setting is an attribute of the game, remembered on this device.
import { SETTINGS, type Setting } from "game-2048-element/lazy";
import { closestTag } from "../../intl/languages.js";
import { game } from "../game.js";
import { readStored, writeStored } from "../stored.js";

type Name = Setting["attribute"] | "locale";

export const SAVED: Name[] = ["locale", ...SETTINGS.map(({ attribute }) => attribute)];

function apply(name: Name, value: string | null): void {
  if (name === "locale") {
    const linked = new URLSearchParams(location.search).get("lang");
    game.locale = closestTag([linked, value, ...navigator.languages]);
  } else if (value === null) game.removeAttribute(name);
  else game.setAttribute(name, value);
  // The page's colours follow these two. first-paint.ts sets them too.
  if (name === "theme" || name === "palette") document.documentElement.dataset[name] = value ?? "";
}

export const savedSetting = (name: Name): string | null => readStored(`setting:${name}`);

export function applySavedSettings(): void {
  for (const name of SAVED) apply(name, savedSetting(name));
}

/** `null` is the default. */
export function changeSetting(name: Name, value: string | null): void {
  apply(name, value);
  writeStored(`setting:${name}`, value);
}
