import type { VNode } from "preact";
import { game } from "../game.js";
import { isUsual } from "../rules.js";
import { SIZES, type BoardSize } from "../sizes.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { closeAllPanels } from "../ui/panel-stack.js";
import { openDaily, openPastDays } from "./daily.js";
import { openSprint } from "./sprint.js";

function chooseSize(size: BoardSize): void {
  closeAllPanels();
  game.resume({ size });
}

/** The sizes, Sprint and the daily game, with the one on the board marked. */
export function GameChooser(): VNode {
  const words = useWords();
  const { kind, rules } = useGameState(game, ({ kind, rules }) => ({ kind, rules }));
  const chosen = kind === "ordinary" ? isUsual(rules) && rules.size : kind;
  return (
    <div class="game-chooser">
      {SIZES.map((size) => (
        <Button aria-pressed={size === chosen} action={() => chooseSize(size)}>
          {words.size(size)}
        </Button>
      ))}
      <Button class="wide" aria-pressed={chosen === "sprint"} action={openSprint}>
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
