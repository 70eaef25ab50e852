// Making a challenge's link, or its answer's, for the game on the board.
import type { GameSummary } from "game-2048-element/lazy";
import { game } from "../game.js";
import { showMessage } from "../ui/feedback.js";
import { openPanel } from "../ui/panel-stack.js";
import { attemptOf } from "./attempt.js";
import { AnswerPanel, ChallengePanel } from "./challenge-panel.js";

// A challenge can be played without the library.
export const firstTry = (record: string): Promise<GameSummary | undefined> =>
  game.library.firstTry(record).catch(() => undefined);

export const recordOf = (
  summary: GameSummary | undefined,
): Promise<string | undefined> | undefined =>
  summary && game.library.record(summary.id).catch(() => undefined);

/** The link that challenges a friend, or that answers one. A later try sends the first one. */
export async function openLinkForBoard(): Promise<void> {
  const { record, retry, challenge } = game;
  const first = retry ? await recordOf(await firstTry(record)) : undefined;
  // The first has been deleted.
  if (retry && !first) return showMessage(game.labels.laterTry, "challengeFriend");
  const own = attemptOf(first ?? record);
  // The element refuses such a game, and says why.
  if (!own.fromSeed) game.newGame({ challenge: own.record });
  const isEarlier = own.record !== record;
  openPanel(
    challenge ? (
      <AnswerPanel own={own} friend={attemptOf(challenge.record)} isEarlier={isEarlier} />
    ) : (
      <ChallengePanel own={own} title="challengeFriend" isEarlier={isEarlier} />
    ),
  );
}
