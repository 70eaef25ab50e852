import type { GameSummary } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import type { DailyHistory } from "./daily-tries.js";
import { LONG_DAY, SHORT_DAY, dayName } from "./day-name.js";
import { daysBefore } from "./today.js";

/** Whole rows, at three to a row or at four. */
const DAYS_AT_A_TIME = 12;

type ChooseDay = (day: string) => unknown;

function PastDay(props: { day: string; first?: GameSummary; onChoose: ChooseDay }): VNode {
  const { day, first, onChoose } = props;
  const words = useWords();
  const state = !first ? "new" : first.over ? "finished" : "begun";
  const values = { day: dayName(day, words, SHORT_DAY), count: first?.score };
  return (
    <Button
      class={state}
      title={dayName(day, words, LONG_DAY)}
      aria-label={words.text(`pastDaySpoken.${state}`, values)}
      action={() => onChoose(day)}
    >
      <small>{values.day}</small> {words.text(`pastDay.${state}`, values)}
    </Button>
  );
}

interface PastDaysProps extends Pick<DailyHistory, "firstTries"> {
  today: string;
  onChoose: ChooseDay;
}

export function PastDays({ today, firstTries, onChoose }: PastDaysProps): VNode {
  const words = useWords();
  const [count, setCount] = useState(DAYS_AT_A_TIME);
  return (
    <>
      <h3>{words.text("pastDays")}</h3>
      <div class="past-days">
        {daysBefore(today, count).map((day) => (
          <PastDay key={day} day={day} first={firstTries.get(day)} onChoose={onChoose} />
        ))}
      </div>
      <div class="past-days-foot">
        <small>{words.text("pastDaysRule")}</small>
        <Button class="quiet" action={() => setCount(count + DAYS_AT_A_TIME)}>
          {words.text("earlierDays")}
        </Button>
      </div>
    </>
  );
}
