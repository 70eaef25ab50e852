import { game } from "./game.js";

game.addEventListener("game-change", () => {
  if (game.over !== "gameOver" in document.body.dataset) {
    if (game.over) document.body.dataset.gameOver = "true";
    else delete document.body.dataset.gameOver;
  }
});
