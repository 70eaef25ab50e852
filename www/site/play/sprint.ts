import { game } from "../game.js";
import { findGame } from "../games/find-game.js";
import { SPRINT, areSameRules } from "../rules.js";
import { closeAllPanels } from "../ui/panel-stack.js";

/** A sprint whose clock still runs goes on. Otherwise a new one waits for its first move. */
export async function openSprint(): Promise<void> {
  closeAllPanels();
  if (areSameRules(game.rules, SPRINT) && !game.over) return;
  const since = Date.now() - SPRINT.timeLimit * 1000;
  const running = await findGame({ over: false }, (each) => areSameRules(each, SPRINT), since)
    // A sprint can be played without the library.
    .catch(() => undefined);
  if (running) await game.library.resume(running.id);
  else game.newGame(SPRINT);
}
