import type { Reason } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { lessonFor } from "../lessons/lesson-names.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";

interface FaultProps {
  reason: Reason;
  openLesson: (number: number) => unknown;
}

/** A fault by name, with the way to its lesson. */
export function FaultWithLesson({ reason, openLesson }: FaultProps): VNode {
  const [words, lesson] = [useWords(), lessonFor(reason)];
  return (
    <div class="with-button commonest-fault">
      <p>
        <small>{words.text("commonestFault")}</small> <b>{words.text(`fault.${reason}`)}</b>
      </p>
      <Button action={() => openLesson(lesson)}>
        {words.text("lessonNumber", { number: lesson })}
      </Button>
    </div>
  );
}
