// A link's game comes seconds after the board on a slow line. No other is offered meanwhile.
import { game } from "../game.js";

const NAMES_A_GAME = /^#(daily|sprint|beat|seed|board)\b/;

export function holdBoardForLink(): void {
  if (!NAMES_A_GAME.test(location.hash)) return;
  game.setAttribute("aria-busy", "true");
  game.setAttribute("readonly", "");
}

export function releaseBoard(): void {
  if (!game.hasAttribute("aria-busy")) return;
  game.removeAttribute("aria-busy");
  game.removeAttribute("readonly");
}
