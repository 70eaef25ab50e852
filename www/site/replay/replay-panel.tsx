// A game on its own board, with its controls.
import type { Game2048Element } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { playPosition } from "../play/play-position.js";
import { positionOf } from "../position.js";
import { rulesText } from "../rules.js";
import { showShare } from "../share/share-panel.js";
import type { SharedGame } from "../share/shared-game.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { useKeptFocus } from "../ui/keep-focus.js";
import { Panel } from "../ui/panel.js";
import { PreviewBoard } from "../ui/preview-board.js";
import { PlaybackControls } from "./playback-controls.js";
import { usePlayback } from "./playback.js";

interface ReplayPanelProps {
  /** With the game loaded. */
  board: Game2048Element;
  /** The game as it stands at its end. */
  whole: SharedGame;
  openReview: () => unknown;
  onClose?: () => void;
}

function PlayButton({ board }: { board: Game2048Element }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  // The arrows step through the replay only while the focus is in its panel.
  useKeptFocus(button, "dialog");
  return (
    <Button element={button} action={() => playPosition(board.record, { branch: true })}>
      {useWords().text("playFromHere")}
    </Button>
  );
}

export function ReplayPanel({ board, whole, openReview, onClose }: ReplayPanelProps): VNode {
  const [words, playback] = [useWords(), usePlayback(board)];
  const [move, count, isOver] = useGameState(board, (it) => [it.moves, it.score, it.over] as const);
  useLayoutEffect(() => onClose, []);
  return (
    <Panel
      large
      title={words.text("replayTitle")}
      keys={{ ArrowLeft: () => playback.step(-1), ArrowRight: () => playback.step(1) }}
    >
      <p class="note">
        {words.text("replayAbout", {
          size: rulesText(words, board.rules),
          count: whole.score,
          assistance: words.assistance(whole.aids),
        })}
      </p>
      <div class="board-layout">
        <PreviewBoard board={board} dimensions={board} />
        <div class="board-controls">
          <div class="details">
            <p class="lead">{words.text("replayPlace", { move, length: board.length, count })}</p>
          </div>
          <PlaybackControls board={board} playback={playback} isMain />
          <div class="actions">
            <Button action={() => showShare(whole, positionOf(board))}>
              {words.text("share")}
            </Button>
            {whole.moves > board.firstMove && (
              <Button action={() => (playback.step(0), openReview())}>
                {words.text("review")}
              </Button>
            )}
            {!isOver && <PlayButton board={board} />}
          </div>
        </div>
      </div>
    </Panel>
  );
}
