import { createPortal, type VNode } from "preact";
import { game } from "../game.js";
import { withPanels } from "../load-panels.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { attempt } from "../ui/feedback.js";
import { today, useClock } from "./today.js";

const openDaily = (): Promise<void> => withPanels((panels) => panels.openDaily());

function ButtonAfter({ day }: { day: string }): VNode | null {
  const words = useWords();
  if (useClock(today) <= day) return null;
  return createPortal(
    <button slot="status" type="button" onClick={() => attempt(openDaily)}>
      {words.text("todaysGame")}
    </button>,
    game,
  );
}

/** In the board's status line, while the board holds an earlier day's game. */
export function TodaysGameButton(): VNode | null {
  const day = useGameState(game, ({ daily }) => daily);
  return day ? <ButtonAfter key={day} day={day} /> : null;
}
