import { game } from "./game.js";

game.addEventListener("game-change", () => {
  if (game.over !== "gameOver" in document.body.dataset) {
    if (game.over) document.body.dataset.gameOver = "true";
    else delete document.body.dataset.gameOver;
  }
});

// After the game is up, so that filling the cache takes nothing from a first visit.
void game.ready.then(() => {
  if (import.meta.env.PROD)
    setTimeout(() => void navigator.serviceWorker?.register("sw.js").catch(() => {}), 300);
});
