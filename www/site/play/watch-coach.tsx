import type { VNode } from "preact";
import { game } from "../game.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { closeAllPanels, openPanel, panelCount } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { DOUBLE_TAP_MS } from "../ui/pointer-guards.js";

const stop = (): void => game.removeAttribute("autoplay");

function start(): void {
  closeAllPanels();
  // Any tap stops autoplay, so the second of a double tap must have passed.
  setTimeout(() => panelCount() === 0 && game.setAttribute("autoplay", ""), DOUBLE_TAP_MS);
  // The attribute alone would go on to play the player's next game.
  game.addEventListener("game-over", stop, { once: true });
}

function startOnNewGame(): void {
  game.newGame();
  start();
}

function CostPanel(): VNode {
  const words = useWords();
  return (
    <Panel title={words.text("watchCoach")}>
      <p>{words.text("watchCost")}</p>
      <div class="actions">
        <Button action={start}>{words.text("watchThisGame")}</Button>
        <Button class="primary" action={startOnNewGame}>
          {words.text("watchNewGame")}
        </Button>
      </div>
    </Panel>
  );
}

/** Lets the coach play, but asks first if the game on the board has something to lose by it. */
export function watchCoach(): void {
  if (game.over) return startOnNewGame();
  const isRanked = !game.aids.some((aid) => aid === "autoplay" || aid === "loaded");
  if (isRanked && (game.moves > 0 || game.daily)) openPanel(<CostPanel />);
  else start();
}
