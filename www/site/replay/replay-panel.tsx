// A game on its own board, with its controls and, once asked for, its review.
import type { Game2048Element, Review } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { playPosition } from "../play/play-position.js";
import { positionOf } from "../position.js";
import { practiseReview } from "../practice/open-practice.js";
import { nextMistake } from "../review/mistakes.js";
import { ReviewDetails } from "../review/review-details.js";
import { useReviewTask } from "../review/review-task.js";
import { rulesText } from "../rules.js";
import { showShare } from "../share/share-panel.js";
import type { SharedGame } from "../share/shared-game.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { attempt, showMessage } from "../ui/feedback.js";
import { useKeptFocus } from "../ui/keep-focus.js";
import { Panel } from "../ui/panel.js";
import { PreviewBoard } from "../ui/preview-board.js";
import { ProgressBar } from "../ui/progress-bar.js";
import type { WordName } from "../words.js";
import { PlaybackControls } from "./playback-controls.js";
import { usePlayback } from "./playback.js";

export interface ReplayOptions {
  /** For someone else's game, whose result is the news. */
  startsAtEnd?: boolean;
  startsReview?: boolean;
  onReviewed?: (review: Review) => unknown;
  onClose?: () => void;
}

interface ReplayPanelProps extends ReplayOptions {
  /** With the game loaded. */
  board: Game2048Element;
  /** The game as it stands at its end. */
  whole: SharedGame;
  isLost: boolean;
}

/** A replay names the move just made, and a review the one that it judges, which is the next. */
function MoveCounter({ board, namesNext }: { board: Game2048Element; namesNext: boolean }): VNode {
  const { moves, length, score } = useGameState(board, ({ moves, length, score }) => ({
    moves,
    length,
    score,
  }));
  const move = Math.min(moves + Number(namesNext), length);
  return <p class="lead">{useWords().text("replayPlace", { move, length, count: score })}</p>;
}

function PlayButton({ board, name }: { board: Game2048Element; name: WordName }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  // The arrows step through the replay only while the focus is in its panel.
  useKeptFocus(button, "dialog");
  return (
    <Button element={button} action={() => playPosition(board.record, { branch: true })}>
      {useWords().text(name)}
    </Button>
  );
}

export function ReplayPanel(props: ReplayPanelProps): VNode {
  const { board, whole, isLost, startsReview, onReviewed, onClose } = props;
  const words = useWords();
  const playback = usePlayback(board);
  const task = useReviewTask(whole.record, (review) => onReviewed?.(review));
  const { review, progress } = task;
  const isOver = useGameState(board, ({ over }) => over);
  // The layout changes as a review is asked for, and not later, under a finger.
  const isReviewing = Boolean(startsReview) || task.status !== "idle";
  const hasMoves = whole.moves > board.firstMove;

  useLayoutEffect(() => {
    if (startsReview && hasMoves) attempt(task.start);
    else if (startsReview) showMessage(words.text("nothingToReview"));
    return onClose;
  }, []);

  const goToIndex = (index: number): void => playback.goTo(board.firstMove + index);

  function goToNextMistake(): void {
    const next = review && nextMistake(review.moves, board.moves - board.firstMove);
    if (next === undefined) showMessage(words.text("noMistakes"));
    else goToIndex(next);
  }

  function startReview(): unknown {
    // The first verdicts to arrive are on the first moves, and the last board has none.
    if (!board.canRedo) goToIndex(0);
    return task.start();
  }

  // One button throughout, so that it keeps the focus.
  const reviewButton = (
    {
      idle: { name: "review", action: startReview },
      running: { name: "cancelReview", action: task.cancel },
      failed: { name: "retryReview", action: task.start },
      done: { name: "nextMistake", action: goToNextMistake },
    } as const
  )[task.status];

  return (
    <Panel
      large
      title={words.text(startsReview ? "reviewTitle" : "replayTitle")}
      keys={{ ArrowLeft: () => playback.step(-1), ArrowRight: () => playback.step(1) }}
    >
      <p class={isReviewing ? "note above-review" : "note"}>
        {words.text("replayAbout", {
          size: rulesText(words, board.rules),
          count: whole.score,
          assistance: words.assistance(whole.aids),
        })}
      </p>
      <div class={isReviewing ? "board-layout reviewing" : "board-layout"}>
        <PreviewBoard board={board} dimensions={board} />
        <div class="board-controls">
          <div class="details">
            <MoveCounter board={board} namesNext={isReviewing} />
            {progress && <ProgressBar {...progress} />}
            {review && <ReviewDetails {...{ board, review, isLost }} goTo={goToIndex} />}
          </div>
          <PlaybackControls board={board} playback={playback} isMain={!isReviewing} />
          <div class="actions">
            {!isReviewing && (
              <Button action={() => showShare(whole, positionOf(board))}>
                {words.text("share")}
              </Button>
            )}
            {hasMoves && (
              <Button key="review" action={reviewButton.action}>
                {words.text(reviewButton.name)}
              </Button>
            )}
            {isReviewing && hasMoves && (
              <Button
                key="practise"
                class="primary"
                aria-disabled={task.status !== "done"}
                action={() =>
                  task.status === "done" && review && practiseReview(whole.record, review)
                }
              >
                {words.text("practiceTitle")}
              </Button>
            )}
            {!isOver && (
              <PlayButton
                key="play"
                board={board}
                name={isReviewing ? "tryAgainFromHere" : "playFromHere"}
              />
            )}
          </div>
        </div>
      </div>
    </Panel>
  );
}
