import { game } from "../game.js";
import { watchGame } from "../state/game-state.js";

const isNearWin = (): boolean => !game.won && game.cells.includes(game.rules.goal / 2);

let askedFor = "";

async function decide(): Promise<void> {
  if (!isNearWin()) return;
  const { rules } = game;
  const asked = JSON.stringify(rules);
  // The win may come before the answer, and must not go by that for other rules.
  if (asked !== askedFor) game.noWinCard = false;
  askedFor = asked;
  const { tiles } = await game.library.stats(rules.size, rules);
  if (asked !== askedFor) return;
  game.noWinCard = tiles.some(({ tile, games }) => tile >= rules.goal && games > 0);
}

/** A player who has won under these rules before gets the celebration, and no card. */
export function keepWinCardForFirst(): void {
  // Without the library, the card shows.
  const follow = (): void => void decide().catch(() => {});
  watchGame(game, ({ rules }) => isNearWin() && rules, follow);
  follow();
}
