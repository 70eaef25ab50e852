// After a few early losses, one result card offers the lessons.
import { createPortal, type ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { game } from "../game.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { attempt } from "../ui/feedback.js";
import { openLessons } from "./open-lessons.js";
import { noteProgress, progress } from "./progress.js";

const EARLY_LOSSES = 3;
/** A game that ends with no larger tile is an early loss. */
const EARLY_TILE = 512;

async function isOfferDue(): Promise<boolean> {
  if (progress.value.size > 0 || game.kind !== "ordinary") return false;
  const latest = await game.library.games({ over: true, limit: EARLY_LOSSES });
  const early = latest.filter(
    ({ size, tile, timeLimit }) => size === "4x4" && tile <= EARLY_TILE && !timeLimit,
  );
  return early.length === EARLY_LOSSES;
}

export function LessonsOffer(): ComponentChild {
  const words = useWords();
  const isOver = useGameState(game, ({ over }) => over);
  const [isOffered, setOffered] = useState(false);

  useLayoutEffect(() => {
    if (!isOver) return setOffered(false);
    // A library that cannot be read has told the player already.
    void isOfferDue()
      .catch(() => false)
      .then((isDue) => {
        if (!isDue || !game.over) return;
        noteProgress("offered");
        setOffered(true);
      });
  }, [isOver]);

  return createPortal(
    isOffered && (
      <button
        id="lessons-offer"
        slot="game-over"
        type="button"
        onClick={() => attempt(openLessons)}
      >
        {words.text("lessonsOffer")}
      </button>
    ),
    game,
  );
}
