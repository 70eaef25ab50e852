// Tells the next visit's first-paint.ts whether the game will look like index.html's empty board.
import { game } from "./game.js";
import { watchGame } from "./state/game-state.js";

const KEY = "game-2048-site:other-layout";

/** Each of these adds a row, or changes the board. */
function hasOtherLayout(): boolean {
  const { size, moveLimit, timeLimit } = game.rules;
  const hasOtherGame = size !== "4x4" || game.kind !== "ordinary" || moveLimit || timeLimit;
  return Boolean(hasOtherGame) || game.timer || game.directionButtons || game.palette === "prism";
}

function note(): void {
  try {
    if (hasOtherLayout()) localStorage.setItem(KEY, "");
    else localStorage.removeItem(KEY);
  } catch {
    // At worst, the next visit shows the wrong board for a moment.
  }
}

export function noteLayout(): void {
  note();
  watchGame(game, hasOtherLayout, note);
  const attributeFilter = ["timer", "direction-buttons", "palette"];
  new MutationObserver(note).observe(game, { attributeFilter });
}
