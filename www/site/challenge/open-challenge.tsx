// Opening a challenge's link or its answer's, and making one for the game on the board.
import type { GameSummary } from "game-2048-element/lazy";
import { game } from "../game.js";
import { findGame } from "../games/find-game.js";
import "../panel-looks.js";
import { openReplay } from "../replay/open-replay.js";
import { showMessage } from "../ui/feedback.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import { attemptOf, type Attempt } from "./attempt.js";
import { openBothGames } from "./both-games.js";
import { AnswerPanel, ChallengePanel } from "./challenge-panel.js";

// A challenge can be played without the library.
const firstTry = (record: string): Promise<GameSummary | undefined> =>
  game.library.firstTry(record).catch(() => undefined);

const recordOf = (summary: GameSummary | undefined): Promise<string | undefined> | undefined =>
  summary && game.library.record(summary.id).catch(() => undefined);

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
