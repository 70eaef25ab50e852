// All of a review but its moments: every move's verdict, and the figures.
import type { Game2048Element, Review } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { WatchBothButton } from "../practice/example-panel.js";
import { PlaybackControls } from "../replay/playback-controls.js";
import type { Playback } from "../replay/playback.js";
import { TRAINED_SIZES, sizeOf } from "../sizes.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { showMessage } from "../ui/feedback.js";
import { GradeCounts } from "./grade-counts.js";
import { LossChart } from "./loss-chart.js";
import { isFlawed, nextMistake } from "./mistakes.js";

interface ReviewDetailsProps {
  board: Game2048Element;
  review: Review;
  playback: Playback;
  /** Of the move on show. */
  index: number;
  onToggle: (isOpen: boolean) => void;
}

export function ReviewDetails({
  board,
  review,
  playback,
  index,
  onToggle,
}: ReviewDetailsProps): VNode {
  const [words, { moves, accuracy }] = [useWords(), review];
  const move = moves[index];
  const goTo = (index: number): void => playback.goTo(board.firstMove + index);

  function toggle(details: HTMLDetailsElement): void {
    onToggle(details.open);
    if (details.open) details.scrollIntoView();
  }

  function goToNextMistake(): void {
    const next = nextMistake(moves, index);
    if (next === undefined) showMessage(words.text("noMistakes"));
    else goTo(next);
  }

  return (
    <details class="review-details" onToggle={({ currentTarget }) => toggle(currentTarget)}>
      <summary>{words.text("details")}</summary>
      <PlaybackControls board={board} playback={playback} />
      <div class="actions">
        <Button action={goToNextMistake}>{words.text("nextMistake")}</Button>
        {move && isFlawed(move) && (
          <WatchBothButton move={move} position={{ size: sizeOf(board), cells: board.cells }} />
        )}
      </div>
      <p class="lead accuracy">{words.text("accuracy", { percent: words.percent(accuracy) })}</p>
      <small>{words.text("accuracyAbout")}</small>
      <LossChart moves={moves} length={moves.length} index={index} goTo={goTo} />
      <GradeCounts moves={moves} />
      {!TRAINED_SIZES.includes(sizeOf(board)) && <small>{words.text("untrainedCoach")}</small>}
    </details>
  );
}
