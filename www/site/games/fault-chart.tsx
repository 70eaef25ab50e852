import type { Stats } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { lessonFor } from "../lessons/lesson-names.js";
import { openLesson } from "../lessons/open-lessons.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { BarChart } from "./bar-chart.js";

/** Whether the player's commonest fault is getting rarer. */
export function FaultChart({ reason, rates, trend }: NonNullable<Stats["fault"]>): VNode {
  const [words, number] = [useWords(), lessonFor(reason)];
  const format = (rate: number): string => words.number(Math.round(rate * 10) / 10);
  return (
    <>
      <div class="with-button commonest-fault">
        <p>
          <small>{words.text("commonestFault")}</small> <b>{words.text(`fault.${reason}`)}</b>
        </p>
        <Button action={() => openLesson(number)}>{words.text("lessonNumber", { number })}</Button>
      </div>
      <BarChart
        class="fault-chart"
        caption={words.sentences([
          words.text(`trend.${trend ?? "unknown"}`),
          words.text("faultCaption"),
        ])}
        description={words.text("faultChart", { rates: words.list(rates.map(format)) })}
        values={rates}
        format={format}
      />
    </>
  );
}
