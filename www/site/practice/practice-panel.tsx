// Mistakes one after another, each with its answer hidden until the player has tried a move.
import type { Mistake } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DirectionButtons } from "../follow/direction-buttons.js";
import { isFlawed } from "../review/mistakes.js";
import { verdictText } from "../review/verdict.js";
import { dimensionsOf } from "../sizes.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Panel } from "../ui/panel.js";
import { PreviewBoard } from "../ui/preview-board.js";
import { ProgressBar } from "../ui/progress-bar.js";
import { arrowKeys, useTaskBoard } from "../ui/task-board.js";
import type { Words } from "../words.js";
import { WatchBothButton } from "./example-panel.js";
import { useQuestion, type Question } from "./question.js";
import { RoundSummary } from "./round-summary.js";

interface PracticePanelProps {
  /** At least one. */
  mistakes: Mistake[];
  /** Whether they are the library's, which come round again. */
  areKept?: boolean;
}

/** It names no move: with two to choose from, that would give the answer away. */
function promptText(words: Words, { verdict, purpose, toWatch }: Question): string {
  if (!verdict) return words.text("practicePrompt");
  if (isFlawed(verdict)) return verdictText(words, verdict);
  const praise = words.text(verdict.grade === "best" ? "practiceBest" : "practiceGood", {
    played: words.text(`directionName.${verdict.played}`),
    best: words.text(`direction.${verdict.best}`),
  });
  const avoided = toWatch?.reason && words.text(`fault.${toWatch.reason}`);
  const isTelling = purpose && (purpose !== "outlook" || !avoided);
  return words.sentences([
    praise,
    isTelling ? words.reason(purpose) : avoided && words.text("practiceAvoids", { fault: avoided }),
  ]);
}

export function PracticePanel({ mistakes, areKept }: PracticePanelProps): VNode {
  const words = useWords();
  const [hasEnded, setEnded] = useState(false);
  const [place, setPlace] = useState(0);
  const [solved, setSolved] = useState(0);
  const [board, choose] = useTaskBoard();
  const mistake = mistakes[place] as Mistake;
  const question = useQuestion(board, mistake, (isRight) =>
    setSolved((count) => count + Number(isRight)),
  );
  const { legal, tried, progress, verdict, toWatch } = question;
  const isLast = place === mistakes.length - 1;
  const isDone = verdict && !isFlawed(verdict) && mistake.solved > 0;

  const nextButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => verdict && nextButton.current?.focus(), [verdict]);

  const goOn = (): void => (isLast ? setEnded(true) : setPlace(place + 1));

  if (hasEnded) {
    return (
      <Panel title={words.text("practiceTitle")}>
        <RoundSummary solved={solved} length={mistakes.length} areKept={areKept} />
      </Panel>
    );
  }
  return (
    <Panel large title={words.text("practiceTitle")} keys={arrowKeys(choose)}>
      <p class="note">
        {words.text("practicePlace", { place: place + 1, length: mistakes.length, solved })}
      </p>
      <div class="board-layout practising">
        <PreviewBoard board={board} dimensions={dimensionsOf(mistake.size)} />
        <div class="board-controls">
          <div class="details">
            <p
              class="verdict"
              data-grade={verdict && (isFlawed(verdict) ? verdict.grade : "best")}
              role="status"
            >
              {promptText(words, question)}
            </p>
            {progress && <ProgressBar {...progress} />}
            {verdict && areKept && (
              <small>
                {words.text(
                  isDone ? "solvedForGood" : isFlawed(verdict) ? "comesRound" : "comesLater",
                )}
              </small>
            )}
          </div>
          <DirectionButtons
            chosen={tried}
            isLegal={(direction) => !tried && legal.includes(direction)}
            choose={choose}
          />
          <div class="actions">
            {toWatch?.reason && <WatchBothButton move={toWatch} position={mistake} />}
            <Button
              data-turns-page
              element={nextButton}
              class={verdict ? "primary" : undefined}
              action={goOn}
            >
              {words.text(isLast ? "practiceFinish" : verdict ? "practiceNext" : "practiceSkip")}
            </Button>
          </div>
        </div>
      </div>
    </Panel>
  );
}
