import { game } from "../game.js";
import { PREFIX } from "../stored.js";
import { applySavedSettings, changeSetting } from "./saved-settings.js";

/** The board has buttons for the speed while autoplay is on. */
function rememberSpeed([change]: MutationRecord[]): void {
  const speed = game.getAttribute("autoplay-speed");
  if (game.autoplay && speed !== change?.oldValue) changeSetting("autoplay-speed", speed);
}

/** The page's styles then hide what needs hints. */
function markStrict(): void {
  document.body.toggleAttribute("data-strict", game.strict);
}

/** Follows the settings that the board changes, and that other tabs change or clear. */
export function followSettings(): void {
  new MutationObserver(rememberSpeed).observe(game, {
    attributeFilter: ["autoplay-speed"],
    attributeOldValue: true,
  });
  markStrict();
  new MutationObserver(markStrict).observe(game, { attributeFilter: ["strict"] });
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(`${PREFIX}setting:`)) applySavedSettings();
  });
  addEventListener("languagechange", applySavedSettings);
  // A page that comes back from the history cache has missed its storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && applySavedSettings());
}
