import { game } from "../game.js";
import { SPRINT } from "../rules.js";
import { closeAllPanels } from "../ui/panel-stack.js";

/** The sprint that is running, the result of one that ran out unseen, or a new one. */
export function openSprint(): void {
  closeAllPanels();
  game.resume(SPRINT);
}
