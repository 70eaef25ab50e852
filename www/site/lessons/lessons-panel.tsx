import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { showLesson } from "./lesson-panel.js";
import { LESSONS } from "./lessons.js";
import { progressIn } from "./progress.js";
import { GameWithWarningsPanel } from "./last-panel.js";

const isFinished = (name: string): boolean => progressIn(name) !== undefined;

/** The list of lessons, with those that are finished ticked. */
function LessonsPanel(): VNode {
  const words = useWords();
  const next = LESSONS.findIndex(({ name }) => !isFinished(name)) + 1;
  return (
    <Panel title={words.text("lessons")}>
      <p>{words.text("lessonsAbout")}</p>
      <ol class="lesson-list">
        {LESSONS.map(({ name }, at) => (
          <li>
            <Button action={() => showLesson(at + 1)}>
              <span class={isFinished(name) ? "lesson-mark finished" : "lesson-mark"}>
                {isFinished(name) ? <Icon name="tick" /> : words.number(at + 1)}
              </span>{" "}
              {words.text(`lesson.${name}.title`)}
              {isFinished(name) && <span class="visually-hidden"> {words.text("finished")}</span>}
            </Button>
          </li>
        ))}
      </ol>
      <div class="actions">
        <Button
          class="primary"
          action={() => (next ? showLesson(next) : openPanel(<GameWithWarningsPanel />))}
        >
          {next ? words.text("startLesson", { number: next }) : words.text("playWithWarnings")}
        </Button>
      </div>
    </Panel>
  );
}

export const openLessons = (): void => openPanel(<LessonsPanel />);
