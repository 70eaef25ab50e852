import { game } from "../game.js";
import { openShare } from "./share-panel.js";

export function shareOwnGame(): void {
  openShare(game, game);
}
