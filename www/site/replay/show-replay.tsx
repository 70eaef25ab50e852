import { identify } from "game-2048-element/engine";
import { openPanel } from "../ui/panel-stack.js";
import { createPreviewBoard } from "../ui/preview-board.js";
import { ReplayPanel, type ReplayOptions } from "./replay-panel.js";

/** Shows the game in any text on a board of its own, so that the player's is never replaced. */
export async function showReplay(text: string, options: ReplayOptions): Promise<void> {
  const found = identify(text);
  const ownRecord = "record" in found ? found.record : undefined;
  // The board loads out of sight, so a text that is refused opens nothing.
  const board = createPreviewBoard();
  document.body.append(board);
  try {
    const { aids } = await board.load(ownRecord ?? text);
    // The board's record has gained the aid "loaded", which the game itself may not have.
    const record = ownRecord ?? board.record;
    const whole = { record, aids, score: board.score, moves: board.moves };
    const isLost = board.over && !board.won;
    if (!options.startsAtEnd) board.seek(board.firstMove);
    openPanel(<ReplayPanel board={board} whole={whole} isLost={isLost} {...options} />);
  } catch (error) {
    board.remove();
    throw error;
  }
}
