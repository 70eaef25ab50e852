// After a click, the focus stays on what was clicked, where it would keep keys from the game.
import { game } from "../game.js";
import { panelCount } from "./panel-stack.js";

function blurPage(): void {
  const focused = document.activeElement;
  const isOnBoard = focused === game && !game.shadowRoot?.activeElement?.closest("[part~=toolbar]");
  if (focused instanceof HTMLElement && !isOnBoard && panelCount() === 0) focused.blur();
}

/** Once the player is back at the board, Enter is for its card, and not for the last button. */
export function giveKeysBackToGame(): void {
  game.addEventListener("game-move", () => game.autoplay || blurPage());
}
