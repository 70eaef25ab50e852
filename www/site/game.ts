import type { Game2048Element } from "game-2048-element/lazy";
import "game-2048-element/lazy";

/** The player's own game. */
export const game = document.querySelector("game-2048") as Game2048Element;

/** Unlike `ready`, it outlasts a failed download and a retry. */
export const gameIsUp = new Promise((resolve) =>
  game.addEventListener("game-change", resolve, { once: true }),
);
