import type { GameSummary } from "game-2048-element/lazy";
import { game } from "../game.js";
import { openReplay } from "../replay/open-replay.js";
import { areSameRules } from "../rules.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import { ChallengePanel } from "./challenge-panel.js";
import {
  Challenge,
  attemptOf,
  challengeInPlay,
  haveSameTiles,
  addChallenge,
  type Attempt,
} from "./challenge.js";

/** An answer comes back long before this many more games have been played. */
const GAMES_SEARCHED = 100;

/** The player's latest game on the friend's tiles. */
async function findOwn(friend: Attempt): Promise<[GameSummary, Attempt] | undefined> {
  for (const summary of await game.library.games({ limit: GAMES_SEARCHED })) {
    if (!summary.replay || !areSameRules(summary, friend.rules)) continue;
    const own = attemptOf(await game.library.record(summary.id));
    if (haveSameTiles(own, friend)) return [summary, own];
  }
  return undefined;
}

/** The game that this displaces goes to the library, and Take back returns to it. */
function play(challenge: Challenge): void {
  closeAllPanels();
  addChallenge(challenge);
  const { seed, rules } = challenge.friend;
  const isWaiting = challengeInPlay.value && game.length === 0 && !game.over;
  if (!isWaiting) game.newGame({ ...rules, seed });
}

/** A link's game: a start, a continuation or, for one who has played those tiles, who won. */
export async function openChallenge(record: string): Promise<void> {
  const challenge = new Challenge(record);
  const { friend } = challenge;
  // Its tiles cannot be dealt again, but it can be watched.
  if (!friend.fromSeed) return openReplay(record);
  const [summary, own] = (await findOwn(friend).catch(() => undefined)) ?? [];
  if (!summary || !own) return play(challenge);
  closeAllPanels();
  // A sender tries their own link.
  if (own.record === friend.record) return openPanel(<ChallengePanel own={own} />);
  if (summary.over)
    return openPanel(
      <ChallengePanel own={own} friend={friend} playAgain={() => play(challenge)} />,
    );
  addChallenge(challenge);
  if (!summary.current) await game.library.resume(summary.id);
}

/** For the game on the board: the link that challenges a friend, or that answers one. */
export function openOwnChallenge(): void {
  openPanel(<ChallengePanel own={attemptOf(game.record)} friend={challengeInPlay.value?.friend} />);
}
