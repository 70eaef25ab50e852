// A link's game comes seconds after the board on a slow line. No other is offered meanwhile.
import { game } from "../game.js";

const NAMES_A_GAME = /^#(daily|sprint|beat|seed|board)\b/;

const hiding = document.createElement("style");

export function holdBoardForLink(): void {
  if (!NAMES_A_GAME.test(location.hash)) return;
  const parts = ["tile", "tally", "kind", "timer", "overlay", "status"];
  hiding.textContent = `${parts.map((part) => `[aria-busy]::part(${part})`).join()}{visibility:hidden}`;
  document.head.append(hiding);
  game.setAttribute("aria-busy", "true");
  game.setAttribute("readonly", "");
}

export function releaseBoard(): void {
  if (!hiding.isConnected) return;
  hiding.remove();
  game.removeAttribute("aria-busy");
  game.removeAttribute("readonly");
}
