// What a challenge puts on the board: the friend's score, who won, and the way to send a link.
import { createPortal, type ComponentChild, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { game } from "../game.js";
import { readRecord } from "../rules.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { attempt } from "../ui/feedback.js";
import { challengeInPlay, verdictOf, type Challenge } from "./challenge.js";
import { openOwnChallenge } from "./open-challenge.js";

/** It stands where the best score did. */
function FriendsScore({ challenge }: { challenge: Challenge }): VNode {
  const words = useWords();
  const { moves, score, over } = useGameState(game, ({ moves, score, over }) => ({
    moves,
    score,
    over,
  }));
  const { friend } = challenge;
  const verdict = words.text(`challenge.${verdictOf(score, friend.score)}`);
  const note = over ? "" : words.text("challengeNote", { count: friend.score });

  useLayoutEffect(() => {
    const usual = String(game.controls);
    game.controls = usual.replace(" best", "");
    return () => void Object.assign(game, { controls: usual, labels: undefined });
  }, []);
  useLayoutEffect(() => {
    const titles = over ? { over: verdict, outOfTime: verdict, outOfMoves: verdict } : {};
    game.labels = { ...titles, seededGame: note, howToKeys: note, howToSwipe: note };
  }, [over && verdict, note]);

  return (
    <div slot="header" class="friends-score">
      <small>{words.text("friend")}</small>
      <b translate={false}>{over ? friend.score : challenge.scoreAt(moves)}</b>
    </div>
  );
}

/** Only a game whose tiles all came from its seed can be dealt again. */
const canChallenge = ({ over, score, record }: typeof game): boolean =>
  over && score > 0 && readRecord(record, ({ fromSeed }) => fromSeed);

export function ChallengeSlots(): ComponentChild {
  const words = useWords();
  const challenge = challengeInPlay.value;
  // A move in mid-game must not pay for the record.
  const isOffered = useGameState(game, (board) => board.over && canChallenge(board));
  return createPortal(
    <>
      {challenge && <FriendsScore challenge={challenge} />}
      {isOffered && (
        <button
          id="challenge"
          slot="game-over"
          type="button"
          onClick={() => attempt(openOwnChallenge)}
        >
          {words.text(challenge ? "sendBack" : "challengeFriend")}
        </button>
      )}
    </>,
    game,
  );
}
