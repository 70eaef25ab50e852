import type { LoadOptions } from "game-2048-element/lazy";
import { game } from "../game.js";
import { closeAllPanels } from "../ui/panel-stack.js";

let loading: Promise<void> | undefined;

/** The second click of a pair would press whatever the panel had covered. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

/** Leaves the panels for a game from this text. A double click starts one game. */
export function playPosition(text: string, options?: LoadOptions): Promise<void> {
  addEventListener("click", dropSecondClick, { capture: true, once: true });
  return (loading ??= game
    .load(text, options)
    .then(closeAllPanels)
    .finally(() => (loading = undefined)));
}
