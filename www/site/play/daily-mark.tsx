// A quiet mark while today's game is unplayed, with the streak.
import { createPortal, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { game } from "../game.js";
import { useWords } from "../state/language.js";
import { useLibrary } from "../state/library.js";
import { Icon } from "../ui/icon.js";
import { today, useClock } from "./today.js";

/** Undefined once today's game has been played. */
async function streakAtStake(): Promise<number | undefined> {
  const days = await game.library.days();
  if (game.daily === today() || days.includes(today())) return undefined;
  return (await game.library.stats()).streak;
}

/** It goes inside `button`, or else where it is rendered. */
export function DailyMark({ button }: { button?: HTMLElement }): VNode | null {
  const [words, { data: streak }] = [useWords(), useLibrary(streakAtStake, useClock(today))];
  useLayoutEffect(() => {
    const news = [words.text("todaysGame")];
    if (streak) news.push(words.text("dailyResultStreak", { count: streak }));
    if (button) button.title = streak === undefined ? "" : words.list(news);
  }, [words, streak]);
  if (streak === undefined) return null;
  const mark = (
    <small class="daily-mark" aria-hidden="true">
      {streak > 0 && [<Icon name="flame" />, words.number(streak)]}
    </small>
  );
  return button ? createPortal(mark, button) : mark;
}
