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

/** `played` is a day whose first try has been deleted. */
type DayState = "new" | "begun" | "played" | "finished";

export function stateOf(day: string, { firstTries, triedDays }: DailyHistory): DayState {
  const first = firstTries.get(day);
  if (first) return first.over ? "finished" : "begun";
  return triedDays.has(day) ? "played" : "new";
}

function PastDay(props: { day: string; history: DailyHistory; onChoose: ChooseDay }): VNode {
  const { day, history, onChoose } = props;
  const words = useWords();
  const [state, first] = [stateOf(day, history), history.firstTries.get(day)];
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

interface PastDaysProps {
  history: DailyHistory;
  today: string;
  onChoose: ChooseDay;
}

export function PastDays({ today, history, onChoose }: PastDaysProps): VNode {
  const words = useWords();
  const [count, setCount] = useState(DAYS_AT_A_TIME);
  return (
    <>
      <h3>{words.text("pastDays")}</h3>
      <div class="past-days">
        {daysBefore(today, count).map((day) => (
          <PastDay key={day} day={day} history={history} onChoose={onChoose} />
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
