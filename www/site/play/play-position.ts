import type { LoadOptions } from "game-2048-element/lazy";
import { game } from "../game.js";
import { closeAllPanels } from "../ui/panel-stack.js";

let loading: Promise<void> | undefined;

/** Leaves the panels for a game from this text. A double click starts one game. */
export function playPosition(text: string, options?: LoadOptions): Promise<void> {
  return (loading ??= game
    .load(text, options)
    .then(closeAllPanels)
    .finally(() => (loading = undefined)));
}
