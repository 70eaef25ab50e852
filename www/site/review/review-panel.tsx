// A game's review, one moment at a time.
import type { Game2048Element, Review } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { showEndgame } from "../endgames/endgame-panel.js";
import { endgameFor } from "../endgames/endgames.js";
import { lessonFor } from "../lessons/lesson-names.js";
import { showLesson } from "../lessons/lesson-panel.js";
import { playPosition } from "../play/play-position.js";
import { practiseReview } from "../practice/open-practice.js";
import { usePlayback } from "../replay/playback.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { attempt } from "../ui/feedback.js";
import { Panel, useClosePanel } from "../ui/panel.js";
import { PreviewBoard } from "../ui/preview-board.js";
import { ProgressBar } from "../ui/progress-bar.js";
import { isFlawed } from "./mistakes.js";
import { ReviewDetails } from "./review-details.js";
import { useReviewTask } from "./review-task.js";
import { stopsOf } from "./stops.js";
import { showVerdict, verdictText } from "./verdict.js";

export interface ReviewPanelProps {
  /** With the game loaded. */
  board: Game2048Element;
  record: string;
  /** Whether the game ended. */
  isOver: boolean;
  onReviewed?: (review: Review) => unknown;
}

type Choice = [label: string, action: () => unknown];

export function ReviewPanel({ board, record, isOver, onReviewed }: ReviewPanelProps): VNode {
  const [words, close, playback] = [useWords(), useClosePanel(), usePlayback(board)];
  const { status, progress, review, start } = useReviewTask(record, (done) => onReviewed?.(done));
  useLayoutEffect(() => attempt(start), []);

  const { firstMove } = board;
  const stops = review ? stopsOf({ review, firstMove, isOver }, words) : [];
  const [isDetailed, setDetailed] = useState(false);
  const [place, setPlace] = useState(0);
  const stop = stops[place];
  useLayoutEffect(() => stop && playback.goTo(firstMove + stop.index), [review, place]);

  // The verdict is on the move that was played from the board on show.
  const index = useGameState(board, () => board.moves - firstMove);
  const move = review?.moves[index];
  const isAtStop = index === stop?.index;
  useLayoutEffect(() => {
    const draw = (): void => {
      const shown = review?.moves[board.moves - firstMove];
      if (shown) showVerdict(board, shown);
    };
    draw();
    // Every change takes the marks away, even one that stays on the same move.
    board.addEventListener("game-change", draw);
    return () => board.removeEventListener("game-change", draw);
  }, [review]);

  function mainChoice(): Choice {
    if (status === "failed") return [words.text("retryReview"), start];
    if (!review) return [words.text("cancel"), close];
    if (place < stops.length - 1) return [words.text("practiceNext"), () => setPlace(place + 1)];
    const { endgame, fault } = review;
    if (endgame) return [words.text("trainEndgame"), () => showEndgame(endgameFor(endgame))];
    if (!fault) return [words.text("close"), close];
    const number = lessonFor(fault);
    return [words.text("lessonNumber", { number }), () => showLesson(number)];
  }

  function otherChoice(): Choice | undefined {
    if (move) return [words.text("tryIt"), () => playPosition(board.record, { branch: true })];
    if (!review?.moves.some(isFlawed)) return undefined;
    return [words.text("practiceTitle"), () => practiseReview(record, review)];
  }

  const [main, other] = [mainChoice(), otherChoice()];
  const plain = move ? verdictText(words, move) : words.text("noMoveFromHere");
  return (
    <Panel
      large
      title={words.text("reviewTitle")}
      keys={{ ArrowLeft: () => playback.step(-1), ArrowRight: () => playback.step(1) }}
    >
      <div class={`board-layout reviewing ${isDetailed ? "detailed" : ""}`}>
        <PreviewBoard board={board} dimensions={board} />
        <div class="board-controls">
          <div class="details">
            {progress && <ProgressBar {...progress} />}
            <div role="status">
              {review && (
                <>
                  <h3>
                    {isAtStop
                      ? stop.heading
                      : words.text("moveNumber", { move: Math.min(board.moves + 1, board.length) })}
                  </h3>
                  <p class="verdict" data-grade={move?.grade}>
                    {isAtStop ? stop.sentence : plain}
                  </p>
                </>
              )}
            </div>
            {review && (
              <ReviewDetails {...{ board, review, playback, index }} onToggle={setDetailed} />
            )}
          </div>
          <div class="actions">
            {other && (
              <Button key="other" action={other[1]}>
                {other[0]}
              </Button>
            )}
            {/* One button throughout, so that it keeps the focus. */}
            <Button
              data-turns-page
              key="main"
              class={status === "running" ? undefined : "primary"}
              action={main[1]}
            >
              {main[0]}
            </Button>
          </div>
        </div>
      </div>
    </Panel>
  );
}
