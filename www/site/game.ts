import type { Game2048Element } from "../element/index.js";
import "../element/index.js";

/** The player's own game. */
export const game = document.querySelector("game-2048") as Game2048Element;
