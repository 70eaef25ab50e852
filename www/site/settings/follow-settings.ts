import { SETTING_PREFIX, applySavedSettings } from "./saved-settings.js";

/** Follows the settings that other tabs change or clear. */
export function followSettings(): void {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(SETTING_PREFIX)) applySavedSettings();
  });
  // A page that comes back from the history cache has missed its storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && applySavedSettings());
}
