import { game } from "../game.js";
import { openDailyPanel } from "../play/daily.js";
import { firstTry } from "../play/daily-tries.js";
import { positionOf } from "../position.js";
import { attempt } from "../ui/feedback.js";
import { openShare } from "./open-share.js";

/** A daily game's first try has a result to share. Practice is shared like any other game. */
export function shareOwnGame(): void {
  // The board may hold another game by the time that the library answers.
  const { daily, record, score, moves, aids } = game;
  const position = positionOf(game);
  attempt(async () => {
    const first = daily && !aids.includes("seed") ? await firstTry(daily) : undefined;
    if (first?.over) await openDailyPanel(daily);
    else await openShare({ record, score, moves, aids }, position);
  });
}
