import { game } from "../game.js";
import { hasGoneFar } from "./something-to-lose.js";

let hasAsked = false;

/**
 * Asks the browser not to evict the games when its disk runs low. Firefox puts the question to
 * the player, so call it only once there is something to lose.
 */
export function askToKeepStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  // A page on plain HTTP has no `storage`. A refusal changes nothing.
  navigator.storage?.persist().catch(() => {});
}

/** A game on a large board may never end. */
export function keepStorageAfterPlay(): void {
  game.addEventListener("game-over", askToKeepStorage);
  game.addEventListener("game-move", () => hasGoneFar() && askToKeepStorage());
}
