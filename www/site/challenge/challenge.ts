// The part of challenges that every visit loads. The rest needs the engine, and waits until it is used.
import { signal } from "@preact/signals";
import { lazyImport } from "../../browser/lazy-import.js";
import { game } from "../game.js";
import { downloadFailed, loadEngine } from "../play/load-engine.js";
import { watchGame } from "../state/game-state.js";

const importChallenges = lazyImport("open-challenge", () => import("./open-challenge.js"));

export async function loadChallenges(): ReturnType<typeof importChallenges> {
  const [challenges] = await Promise.all([importChallenges().catch(downloadFailed), loadEngine()]);
  return challenges;
}

export const sendLink = async (): Promise<void> => (await loadChallenges()).openLinkForBoard();

/** In a challenge, gives the friend's score after that many moves, or at their end. */
export const friendsScoreAt = signal<((moves: number) => number) | undefined>(undefined);

async function replayFriend(record: string | undefined): Promise<void> {
  friendsScoreAt.value = undefined;
  if (!record) return;
  const { Game } = await loadEngine();
  if (record !== game.challenge?.record) return;
  const replay = Game.parse(record);
  friendsScoreAt.value = (moves) => {
    replay.seek(Math.min(moves, replay.length));
    return replay.score;
  };
}

export function followChallenge(): void {
  // Without the engine, the board still shows the score to beat.
  const follow = (): void => void replayFriend(game.challenge?.record).catch(() => {});
  watchGame(game, ({ challenge }) => challenge?.record, follow);
  follow();
}
