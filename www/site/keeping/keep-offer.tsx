// Where the browser will delete the player's games, a result offers the ways to keep them.
import { createPortal, type ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { game } from "../game.js";
import { withPanels } from "../load-panels.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { attempt } from "../ui/feedback.js";
import { hasSomethingToLose } from "./something-to-lose.js";
import { forgetsAfterAWeek } from "./webkit.js";

const openAdvice = (): Promise<void> => withPanels((panels) => panels.openKeepGames());

export function KeepOffer(): ComponentChild {
  const words = useWords();
  const { over, won } = useGameState(game, ({ over, won }) => ({ over, won }));
  const [isOffered, setOffered] = useState(false);

  useLayoutEffect(() => {
    if (!(over || won) || !forgetsAfterAWeek()) return setOffered(false);
    // A library that cannot be read has told the player already.
    hasSomethingToLose().then(setOffered, () => {});
  }, [over, won]);

  return createPortal(
    isOffered && (
      <button
        id="keep-offer"
        slot={over ? "game-over" : "win"}
        type="button"
        onClick={() => attempt(openAdvice)}
      >
        {words.text("keepGames")}
      </button>
    ),
    game,
  );
}
