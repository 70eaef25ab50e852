import type { VNode } from "preact";
import { game } from "../game.js";
import { findGame } from "../games/find-game.js";
import { SIZES, sizeOf, type BoardSize } from "../sizes.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { closeAllPanels } from "../ui/panel-stack.js";
import { openDaily, openPastDays } from "./daily.js";

async function chooseSize(size: BoardSize): Promise<void> {
  closeAllPanels();
  game.setAttribute("size", size);
  if (!game.daily) return;
  // The daily game has borrowed this size's board.
  const own = await findGame({ over: false, daily: false }, (each) => each.size === size);
  if (own) await game.library.resume(own.id);
  else game.newGame();
}

/** The sizes and the daily game, with the one on the board marked. */
export function GameChooser(): VNode {
  const words = useWords();
  const chosen = useGameState(game, (board) => (board.daily ? "daily" : sizeOf(board)));
  return (
    <div class="game-chooser">
      {SIZES.map((size) => (
        <Button aria-pressed={size === chosen} action={() => chooseSize(size)}>
          {words.size(size)}
        </Button>
      ))}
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
