import type { Game2048Element } from "game-2048-element/lazy";
import "game-2048-element/lazy";

/** The player's own game. */
export const game = document.querySelector("game-2048") as Game2048Element;
