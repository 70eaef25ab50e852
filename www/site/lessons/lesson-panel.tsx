// The lessons one after another, each played on a board, and then the way to a game.
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DirectionButtons } from "../follow/direction-buttons.js";
import { currentWords, useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { showMessage } from "../ui/feedback.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { PreviewBoard } from "../ui/preview-board.js";
import { arrowKeys, useTaskBoard } from "../ui/task-board.js";
import type { Words } from "../words.js";
import { useLessonPlay, type LessonPlay } from "./lesson-play.js";
import { LESSONS, type Lesson } from "./lessons.js";
import { noteProgress } from "./progress.js";
import { GameWithWarningsPanel } from "./last-panel.js";

function answerText(words: Words, { name, steps }: Lesson, play: LessonPlay): string {
  const { step, answer, shown } = play;
  if (step === steps.length) return words.text(`lesson.${name}.done`);
  if (!answer) return words.text(`lesson.${name}.goal`);
  return words.sentences([
    answer === "harmless" ? words.text("lessonHarmless") : words.reason(answer),
    shown
      ? words.text("lessonShown", { best: words.text(`direction.${shown}`) })
      : words.text("lessonTryAgain"),
  ]);
}

function LessonPanel({ first }: { first: number }): VNode {
  const words = useWords();
  const [number, setNumber] = useState(first);
  const lesson = LESSONS[number - 1] as Lesson;
  const [board, choose] = useTaskBoard();
  const play = useLessonPlay(board, lesson, () => noteProgress(lesson.name));
  const isDone = play.step === lesson.steps.length;
  const isFault = play.answer && play.answer !== "harmless";

  const goOn = (): void =>
    number < LESSONS.length ? setNumber(number + 1) : openPanel(<GameWithWarningsPanel />);

  const nextButton = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => void (isDone && nextButton.current?.focus()), [isDone]);

  return (
    <Panel large title={words.text(`lesson.${lesson.name}.title`)} keys={arrowKeys(choose)}>
      <p class="lesson-text" aria-live="polite">
        {words.text(`lesson.${lesson.name}.text`)}
      </p>
      <div class="board-layout practising learning">
        <PreviewBoard board={board} dimensions={{ rows: 4, columns: 4 }} />
        <div class="board-controls">
          <div class="details">
            <p
              class="verdict"
              data-grade={isDone ? "best" : isFault ? "mistake" : undefined}
              role="status"
            >
              {answerText(words, lesson, play)}
            </p>
          </div>
          <div
            class="lesson-steps"
            role="img"
            aria-label={words.text("lessonSteps", {
              moves: play.step,
              length: lesson.steps.length,
            })}
          >
            {lesson.steps.map((_, step) => (
              <span class={step < play.step ? "made" : undefined} />
            ))}
          </div>
          <DirectionButtons
            chosen={undefined}
            isLegal={(direction) => play.legal.includes(direction)}
            choose={choose}
          />
          <div class="actions">
            <small>{words.text("lessonPlace", { number, length: LESSONS.length })}</small>
            <Button
              data-turns-page
              element={nextButton}
              class={isDone ? "primary" : undefined}
              action={goOn}
            >
              {words.text(isDone ? "practiceNext" : "practiceSkip")}
            </Button>
          </div>
        </div>
      </div>
    </Panel>
  );
}

/** `number` counts from 1. */
export function showLesson(number: number): void {
  if (LESSONS[number - 1]) openPanel(<LessonPanel first={number} />);
  else showMessage(currentWords().text("noSuchLesson", { length: LESSONS.length }), "lessons");
}
