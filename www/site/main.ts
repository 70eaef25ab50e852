// All that the first screen needs. The rest of the site, app.tsx, loads once the game is up.
import { game, gameIsUp } from "./game.js";
import { loadApp, withApp } from "./load-app.js";
import { holdBoardForLink } from "./play/hold-board.js";
import { applySavedSettings } from "./settings/saved-settings.js";

applySavedSettings();
holdBoardForLink();

// The game takes its place, or the message that it cannot start.
const removeEmptyBoard = (): void => document.getElementById("empty-board")?.remove();
game.ready.then(removeEmptyBoard, removeEmptyBoard);

if (game.locale !== "en") {
  // The one word of index.html on the first screen. The app would come too late to replace it.
  document.querySelector("#menu span")?.replaceChildren();
  // The app imports this too, and tells of a failure.
  import("./page-words.js").catch(() => {});
}

game.addEventListener("game-change", () => {
  if (game.over === "gameOver" in document.body.dataset) return;
  if (game.over) document.body.dataset.gameOver = "true";
  else delete document.body.dataset.gameOver;
});

// A problem may come before the app does. If either fails to load, the board's message stands.
game.addEventListener("game-error", ({ detail }) => {
  game.ready.then(loadApp).then(
    (app) => app.handleProblem(detail.code),
    () => {},
  );
});

document.getElementById("menu")?.addEventListener("click", () => {
  withApp((app) => app.openMenu());
});

document.getElementById("review")?.addEventListener("click", () => {
  withApp((app) => app.reviewOwnGame());
});

for (const button of document.querySelectorAll("#share, #share-win"))
  button.addEventListener("click", () => withApp((app) => app.shareOwnGame()));

// The browser offers this once, and may do so before the panel that uses it has loaded.
addEventListener("beforeinstallprompt", (event) => (window.installOffer = event as InstallOffer));

/** Nobody has asked for the app yet, so a failure is not shown. */
function loadAhead(): void {
  loadApp().catch(() => addEventListener("online", loadAhead, { once: true }));
}

// A link's game needs the app, which downloads beside the board. Otherwise it waits its turn.
if (location.hash) withApp();
else void gameIsUp.then(() => requestAnimationFrame(() => setTimeout(loadAhead)));
