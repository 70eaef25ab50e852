// A quiet mark while today's game is unplayed, with the streak.
import { signal } from "@preact/signals";
import { createPortal, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { game } from "../game.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { onLibraryChange } from "../state/library-data.js";
import { Icon } from "../ui/icon.js";
import { today, useClock } from "./today.js";

/** Undefined once today's game has been played. */
const streakAtStake = signal<number | undefined>(undefined);

async function readStreak(): Promise<void> {
  const [days, { streak }] = await Promise.all([game.library.days(), game.library.stats()]);
  streakAtStake.value = game.daily === today() || days.includes(today()) ? undefined : streak;
}

export function DailyMark(): VNode | null {
  const [words, streak] = [useWords(), streakAtStake.value];
  if (streak === undefined) return null;
  return (
    <small class="daily-mark" aria-hidden="true">
      {streak > 0 && [<Icon name="flame" />, words.number(streak)]}
    </small>
  );
}

/** On the Menu button. */
export function FirstScreenMark({ button }: { button: HTMLElement }): VNode {
  const [words, streak] = [useWords(), streakAtStake.value];
  const [day, daily] = [useClock(today), useGameState(game, ({ daily }) => daily)];
  useLayoutEffect(() => {
    // The lists tell of a library that cannot be read.
    const read = (): void => void readStreak().catch(() => {});
    read();
    return onLibraryChange(read);
  }, [day, daily]);
  useLayoutEffect(() => {
    const news = [words.text("todaysGame")];
    if (streak) news.push(words.text("dailyResultStreak", { count: streak }));
    button.title = streak === undefined ? "" : words.list(news);
  }, [words, streak]);
  return createPortal(<DailyMark />, button);
}
