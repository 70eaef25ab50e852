// All that the first screen needs. The panels load once the game is up.
import { applySettings } from "./settings.js";
import { game } from "./game.js";
import { followLink } from "./links.js";

applySettings();

game.addEventListener("game-change", () => {
  if (game.over === "gameOver" in document.body.dataset) return;
  if (game.over) document.body.dataset.gameOver = "true";
  else delete document.body.dataset.gameOver;
});

document.getElementById("menu")?.addEventListener("click", () => {
  void import("./panels/index.js").then((panels) => panels.openMenu());
});

document.getElementById("review")?.addEventListener("click", () => {
  void import("./panels/index.js").then((panels) => panels.reviewOwnGame());
});

// The browser offers this once, and may do so before the panel that uses it has loaded.
addEventListener("beforeinstallprompt", (event) => (window.installOffer = event as InstallOffer));

game.ready.then(
  () => {
    followLink();
    addEventListener("hashchange", followLink);
    // After the first frame, so that nothing here is in the way of the first tile.
    requestAnimationFrame(() => setTimeout(() => void import("./panels/index.js")));
    if (import.meta.env.PROD)
      setTimeout(() => void navigator.serviceWorker?.register("sw.js").catch(() => {}), 300);
  },
  // The element shows why it could not start.
  () => {},
);
