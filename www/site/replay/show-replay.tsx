import { identify } from "game-2048-element/engine";
import type { Review } from "game-2048-element/lazy";
import { ReviewPanel } from "../review/review-panel.js";
import { currentWords } from "../state/language.js";
import { showMessage } from "../ui/feedback.js";
import { openPanel } from "../ui/panel-stack.js";
import { createPreviewBoard } from "../ui/preview-board.js";
import { ReplayPanel } from "./replay-panel.js";

export interface ReplayOptions {
  /** For someone else's game, whose result is the news. */
  startsAtEnd?: boolean;
  startsReview?: boolean;
  onReviewed?: (review: Review) => unknown;
  onClose?: () => void;
}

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
    const { startsAtEnd, startsReview, onReviewed, onClose } = options;
    const isOver = board.over;
    if (!startsAtEnd && !startsReview) board.seek(board.firstMove);
    const openReview = (): Promise<void> => showReplay(record, { startsReview: true, onReviewed });
    if (!startsReview) return openPanel(<ReplayPanel {...{ board, whole, openReview, onClose }} />);
    if (whole.moves > board.firstMove)
      return openPanel(<ReviewPanel {...{ board, record, isOver, onReviewed }} />);
    board.remove();
    showMessage(currentWords().text("nothingToReview"), "reviewTitle");
  } catch (error) {
    board.remove();
    throw error;
  }
}
