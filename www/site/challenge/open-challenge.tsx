// Opening a challenge's link or its answer's.
import type { GameSummary } from "game-2048-element/lazy";
import { game } from "../game.js";
import { findGame } from "../games/find-game.js";
import "../panel-looks.js";
import { openReplay } from "../replay/open-replay.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import { attemptOf, type Attempt } from "./attempt.js";
import { openBothGames } from "./both-games.js";
import { AnswerPanel, ChallengePanel } from "./challenge-panel.js";
import { firstTry, recordOf } from "./own-link.js";

export { openLinkForBoard } from "./own-link.js";

/** Whether it was played here. `first` is the player's first try at its tiles. */
async function isOwn({ record, score, moves }: Attempt, first: GameSummary): Promise<boolean> {
  // An answer may match its challenge move for move.
  const isLike = (each: GameSummary): boolean =>
    each.score === score && each.moves === moves && each.challenge?.record !== record;
  const like = isLike(first) ? first : await findGame({}, isLike, first.started);
  return (await recordOf(like)) === record;
}

/** A start, a continuation or, for one who has played those tiles, who won. */
export async function openChallenge(record: string): Promise<void> {
  const friend = attemptOf(record);
  // Its tiles cannot be dealt again, but it can be watched.
  if (!friend.fromSeed) return openReplay(record);
  const first = await firstTry(record);
  const [isPlayers, played] = [first && (await isOwn(friend, first)), await recordOf(first)];
  closeAllPanels();
  if (isPlayers) return openPanel(<ChallengePanel own={friend} title="ownChallenge" />);
  if (first?.over && played) {
    const playAgain = (): void => {
      closeAllPanels();
      game.newGame({ challenge: record });
    };
    return openPanel(<AnswerPanel own={attemptOf(played)} friend={friend} playAgain={playAgain} />);
  }
  if (first && !first.over && !first.current) await game.library.resume(first.id);
  game.resume({ challenge: record });
}

/** Both games and who won, for either player or for anyone else. */
export async function openAnswer(
  beat: string,
  answered: string,
  onClose: () => void,
): Promise<void> {
  const [challenge, answer] = [attemptOf(beat), attemptOf(answered)];
  const first = await firstTry(beat);
  const hasSet = first !== undefined && (await isOwn(challenge, first));
  const hasAnswered = !hasSet && (await recordOf(first)) === answered;
  closeAllPanels();
  await openBothGames({
    games: hasAnswered ? [answer, challenge] : [challenge, answer],
    isPlayers: hasSet || hasAnswered,
    play: first?.over ? undefined : () => openChallenge(beat),
    onClose,
  });
}
