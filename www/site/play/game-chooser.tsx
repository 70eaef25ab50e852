import type { VNode } from "preact";
import { challengeInPlay } from "../challenge/challenge.js";
import { game } from "../game.js";
import { findGame } from "../games/find-game.js";
import { SPRINT, areSameRules, isUsual } from "../rules.js";
import { SIZES, type BoardSize } from "../sizes.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { closeAllPanels } from "../ui/panel-stack.js";
import { openDaily, openPastDays } from "./daily.js";
import { openSprint } from "./sprint.js";

async function chooseSize(size: BoardSize): Promise<void> {
  closeAllPanels();
  const leavesChallenge = challengeInPlay.value && isUsual(game.rules) && game.rules.size === size;
  game.setAttribute("size", size);
  if (!game.daily && !leavesChallenge) return;
  // The daily game or a challenge has borrowed this size's board.
  const own = await findGame(
    { over: false, daily: false },
    (each) => !each.current && each.size === size && isUsual(each),
  );
  if (own) await game.library.resume(own.id);
  else game.newGame();
}

/** The sizes, Sprint and the daily game, with the one on the board marked. */
export function GameChooser(): VNode {
  const words = useWords();
  const { daily, rules } = useGameState(game, ({ daily, rules }) => ({ daily, rules }));
  const challenge = challengeInPlay.value;
  const chosen = daily ? "daily" : !challenge && isUsual(rules) && rules.size;
  return (
    <div class="game-chooser">
      {SIZES.map((size) => (
        <Button aria-pressed={size === chosen} action={() => chooseSize(size)}>
          {words.size(size)}
        </Button>
      ))}
      <Button class="wide" aria-pressed={areSameRules(rules, SPRINT)} action={openSprint}>
        <Icon name="stopwatch" />
        {words.text("sprintButton")}
      </Button>
      <div class="daily-choices">
        <Button class="wide" aria-pressed={chosen === "daily"} action={openDaily}>
          <Icon name="calendar" />
          {words.text("dailyGame")}
        </Button>
        <Button action={openPastDays}>{words.text("pastDays")}</Button>
      </div>
    </div>
  );
}
