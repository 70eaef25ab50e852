// Opening a day's game, and the panel with its result, the streak and the past days.
import type { VNode } from "preact";
import { game } from "../game.js";
import { currentWords, useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { showMessage } from "../ui/feedback.js";
import { Figures } from "../ui/figures.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { DailyResultCard } from "./daily-result.js";
import {
  firstTry,
  readHistory,
  readResult,
  type DailyHistory,
  type DailyResult,
} from "./daily-tries.js";
import { PastDays, stateOf } from "./past-days.js";
import { timeToNextDay, today, useClock } from "./today.js";

function startDay(day: string): void {
  closeAllPanels();
  game.newGame({ daily: day });
}

function Countdown(): VNode {
  return <span role="timer">{useWords().duration(useClock(timeToNextDay))}</span>;
}

const TODAYS_ACTIONS = {
  new: "playToday",
  begun: "resumeToday",
  played: "practise",
  finished: "todaysResult",
} as const;

function DailyPanel({ result, history }: { result?: DailyResult; history: DailyHistory }): VNode {
  const words = useWords();
  const day = useClock(today);
  const { stats } = history;
  return (
    <Panel title={words.text("dailyGame")}>
      <div class="daily">
        {result ? (
          <DailyResultCard
            result={result}
            streak={stats?.streak ?? 0}
            onPractise={() => startDay(result.daily)}
          />
        ) : (
          <p>{words.text("dailyAbout")}</p>
        )}
        {result?.daily !== day && (
          <div class="actions">
            <Button class={result ? undefined : "primary"} action={openDaily}>
              {words.text(TODAYS_ACTIONS[stateOf(day, history)])}
            </Button>
          </div>
        )}
        <Figures
          streak={stats && words.text("dayCount", { count: stats.streak })}
          longestStreak={stats && words.text("dayCount", { count: stats.longestStreak })}
          nextGame={<Countdown />}
        />
        <small class="daily-note">{words.text("dailyRule")}</small>
        <PastDays today={day} history={history} onChoose={openDay} />
      </div>
    </Panel>
  );
}

/** The streak and the past days, under a day's result if it has one. */
export async function openDailyPanel(day = today()): Promise<void> {
  const history = await readHistory();
  const first = history.firstTries.get(day);
  const result = first?.over ? await readResult(day, first) : undefined;
  closeAllPanels();
  openPanel(<DailyPanel result={result} history={history} />);
}

/** A day's first try: its start, its continuation or its result. A friend's link may be a day ahead. */
export async function openDay(day: string): Promise<void> {
  const first = await firstTry(day);
  if (first?.over) return openDailyPanel(day);
  closeAllPanels();
  if (first) return game.library.resume(first.id);
  game.resume({ daily: day });
  if (game.over) startDay(day);
  if (!game.aids.includes("seed")) return;
  // The game remembers the day, though its first try has been deleted.
  showMessage(currentWords().text(day === today() ? "dailyPlayed" : "pastDayPlayed"), "dailyGame");
}

export const openDaily = (): Promise<void> => openDay(today());

export const openPastDays = (): Promise<void> => openDailyPanel();
