import type { Game2048Element } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { EditorPanel, openFollowPanel } from "../editor/editor-panel.js";
import { game } from "../game.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { createPreviewBoard } from "../ui/preview-board.js";

/** More moves than this on the player's own board were meant. */
const MOST_STRAY_MOVES = 3;

/** Each move so far was given its new tile. */
const isFollowed = (board: Game2048Element): boolean =>
  board.canFollow && board.moves > board.firstMove;

/** The move at which a few stray swipes on the player's board left a followed game, if they did. */
async function lastFollowedMove(): Promise<number | undefined> {
  if (!game.aids.includes("loaded")) return undefined;
  const copy = document.body.appendChild(createPreviewBoard());
  try {
    await copy.load(game.record);
    for (let undone = 0; undone < MOST_STRAY_MOVES && copy.undo(); undone++)
      if (isFollowed(copy)) return copy.moves;
    return undefined;
  } finally {
    copy.remove();
  }
}

function begin(): void {
  closeAllPanels();
  openPanel(<EditorPanel />);
}

function StrayPanel({ move }: { move: number }): VNode {
  const words = useWords();
  function goOn(): void {
    game.seek(move);
    closeAllPanels();
    openFollowPanel();
  }
  return (
    <Panel title={words.text("followTitle")}>
      <p>{words.text("strayMoves", { count: game.moves - move })}</p>
      <div class="actions">
        <Button action={begin}>{words.text("followAnother")}</Button>
        <Button class="primary" action={goOn}>
          {words.text("undoStrayMoves")}
        </Button>
      </div>
    </Panel>
  );
}

/** Goes on following the game on the board or, if it is not such a game, asks for a position. */
export async function openSetUp(): Promise<void> {
  if (game.strict) return begin();
  if (isFollowed(game)) return game.over ? begin() : openFollowPanel();
  const move = await lastFollowedMove();
  if (move === undefined) begin();
  else openPanel(<StrayPanel move={move} />);
}
