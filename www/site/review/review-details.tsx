// A review, as far as it has come, beside the replay's board.
import type { Game2048Element, Review } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { showLesson } from "../lessons/lesson-panel.js";
import { WatchBothButton } from "../practice/example-panel.js";
import { TRAINED_SIZE, sizeOf } from "../sizes.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { isWide } from "../state/screen-width.js";
import { FaultWithLesson } from "./fault-with-lesson.js";
import { GradeCounts } from "./grade-counts.js";
import { LossChart } from "./loss-chart.js";
import { isFlawed } from "./mistakes.js";
import { Moments } from "./moments.js";
import { showVerdict, verdictText } from "./verdict.js";

interface ReviewDetailsProps {
  board: Game2048Element;
  review: Review;
  isLost: boolean;
  goTo: (index: number) => void;
}

/** The accuracy, which opens on the chart and the count of each grade. */
function Figures({ board, review, goTo, index }: ReviewDetailsProps & { index: number }): VNode {
  const words = useWords();
  return (
    <details
      class="accuracy"
      open={isWide.value}
      onClick={({ currentTarget, target }) => {
        if (target === currentTarget.firstChild)
          requestAnimationFrame(() => currentTarget.scrollIntoView({ block: "nearest" }));
      }}
    >
      <summary>{words.text("accuracy", { percent: words.percent(review.accuracy) })}</summary>
      <LossChart moves={review.moves} length={review.moves.length} index={index} goTo={goTo} />
      <GradeCounts moves={review.moves} />
      <small>{words.text("accuracyAbout")}</small>
      {sizeOf(board) !== TRAINED_SIZE && <small>{words.text("untrainedCoach")}</small>}
    </details>
  );
}

export function ReviewDetails(props: ReviewDetailsProps): VNode {
  const { board, review, isLost, goTo } = props;
  const words = useWords();
  const index = useGameState(board, () => board.moves - board.firstMove);
  // The verdict is on the move that was played from the board on show.
  const move = review.moves[index];
  const length = board.length - board.firstMove;
  const isWhole = review.moves.length >= length;
  const firstIndex = useMemo(() => index, []);

  useLayoutEffect(() => {
    // A player who has begun to look around is left where they are.
    if (isWhole && index === firstIndex) goTo(review.moments[0] ?? 0);
  }, [isWhole]);

  useLayoutEffect(() => {
    const draw = (): void => {
      const shown = review.moves[board.moves - board.firstMove];
      if (shown) showVerdict(board, shown);
    };
    draw();
    // Every change takes the marks away, even one that stays on the same move.
    board.addEventListener("game-change", draw);
    return () => board.removeEventListener("game-change", draw);
  }, [board, review.moves]);

  return (
    <div class="review-details">
      {isWhole && <Moments {...{ review, isLost, index, goTo }} firstMove={board.firstMove} />}
      <div class="with-button">
        <p class="verdict" data-grade={move?.grade} role="status">
          {move
            ? verdictText(words, move)
            : words.text(index < length ? "notYetReviewed" : "noMoveFromHere")}
        </p>
        {move && isFlawed(move) && (
          <WatchBothButton move={move} position={{ size: sizeOf(board), cells: board.cells }} />
        )}
      </div>
      {isWhole && review.fault && <FaultWithLesson reason={review.fault} openLesson={showLesson} />}
      {isWhole && <Figures {...props} index={index} />}
    </div>
  );
}
