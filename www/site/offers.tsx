// What a card offers now and then: the lessons, and ways to keep games that the browser will delete.
import { createPortal, type ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { game } from "./game.js";
import { hasSomethingToLose } from "./keeping/something-to-lose.js";
import { forgetsAfterAWeek } from "./keeping/webkit.js";
import { openLessons } from "./lessons/open-lessons.js";
import { hasProgress, noteProgress } from "./lessons/progress.js";
import { withPanels } from "./load-panels.js";
import { useGameState } from "./state/game-state.js";
import { useWords } from "./state/language.js";
import { attempt } from "./ui/feedback.js";

const EARLY_LOSSES = 3;
/** A game that ends with no larger tile is an early loss. */
const EARLY_TILE = 512;

/** They are offered once. */
async function areLessonsDue(): Promise<boolean> {
  if (!game.over || hasProgress() || game.kind !== "ordinary") return false;
  const latest = await game.library.games({ over: true, limit: EARLY_LOSSES });
  const early = latest.filter(
    ({ size, tile, timeLimit }) => size === "4x4" && tile <= EARLY_TILE && !timeLimit,
  );
  const isDue = early.length === EARLY_LOSSES && game.over;
  if (isDue) noteProgress("offered");
  return isDue;
}

const OFFERS = {
  "lessons-offer": { label: "lessonsOffer", isDue: areLessonsDue, open: openLessons },
  "keep-offer": {
    label: "keepGames",
    isDue: async () => forgetsAfterAWeek() && hasSomethingToLose(),
    open: () => withPanels((panels) => panels.openKeepGames()),
  },
} as const;

export function Offer({ id }: { id: keyof typeof OFFERS }): ComponentChild {
  const [words, { label, isDue, open }] = [useWords(), OFFERS[id]];
  const slot = useGameState(game, ({ over, won }) => (over ? "game-over" : won && "win"));
  const [dueIn, setDueIn] = useState<string | false>(false);
  useLayoutEffect(() => {
    setDueIn(false);
    // A library that cannot be read has told the player already.
    if (slot)
      isDue().then(
        (is) => setDueIn(is && slot),
        () => {},
      );
  }, [slot]);
  if (!slot || slot !== dueIn) return null;
  return createPortal(
    <button id={id} slot={slot} type="button" onClick={() => attempt(open)}>
      {words.text(label)}
    </button>,
    game,
  );
}
