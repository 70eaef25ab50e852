// All that the first screen needs. The rest of the site, app.tsx, loads once the game is up.
import { game } from "./game.js";
import { keepOffline } from "./offline.js";
import { applySavedSettings } from "./settings/saved-settings.js";

async function loadApp(): Promise<typeof import("./app.js")> {
  const app = await import("./app.js");
  await app.start();
  return app;
}

applySavedSettings();

if (game.locale !== "en") {
  // The one word of index.html on the first screen. The app would come too late to replace it.
  document.querySelector("#menu span")?.replaceChildren();
  void import("./page-words.js");
}

game.addEventListener("game-change", () => {
  if (game.over === "gameOver" in document.body.dataset) return;
  if (game.over) document.body.dataset.gameOver = "true";
  else delete document.body.dataset.gameOver;
});

document.getElementById("menu")?.addEventListener("click", () => {
  void loadApp().then((app) => app.openMenu());
});

document.getElementById("review")?.addEventListener("click", () => {
  void loadApp().then((app) => app.reviewOwnGame());
});

for (const button of document.querySelectorAll("#share, #share-win"))
  button.addEventListener("click", () => void loadApp().then((app) => app.shareOwnGame()));

// The browser offers this once, and may do so before the panel that uses it has loaded.
addEventListener("beforeinstallprompt", (event) => (window.installOffer = event as InstallOffer));

// The first change is the game coming up, which may be after a failed download and a retry.
game.addEventListener(
  "game-change",
  () => {
    // A link is opened at once. Otherwise nothing may get in the way of the first tile's frame.
    if (location.hash) void loadApp();
    else requestAnimationFrame(() => setTimeout(() => void loadApp()));
    if (import.meta.env.PROD) setTimeout(() => void keepOffline().catch(() => {}), 300);
  },
  { once: true },
);
