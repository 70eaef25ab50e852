// What the site adds to a challenge's board: the friend's score so far, and the way to answer.
import { createPortal, type ComponentChild, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { game } from "../game.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { attempt } from "../ui/feedback.js";
import { friendsScoreAt, sendLink } from "./challenge.js";

/** It stands where the best score did. */
function FriendsScore({ scoreAt }: { scoreAt: (moves: number) => number }): VNode {
  const words = useWords();
  const { moves, over } = useGameState(game, ({ moves, over }) => ({ moves, over }));

  useLayoutEffect(() => {
    const usual = String(game.controls);
    game.controls = usual.replace(" best", "");
    return () => void (game.controls = usual);
  }, []);

  return (
    <div slot="header" class="friends-score">
      <small>{words.text("friend")}</small>
      <b translate={false}>{scoreAt(over ? Infinity : moves)}</b>
    </div>
  );
}

export function ChallengeSlots(): ComponentChild {
  const words = useWords();
  const scoreAt = friendsScoreAt.value;
  const canAnswer = useGameState(game, ({ over, challenge }) => over && challenge !== undefined);
  // The answer is a challenge's way to share. A button with no slot is not shown.
  useLayoutEffect(
    () => game.querySelector("#share")?.setAttribute("slot", canAnswer ? "" : "game-over"),
    [canAnswer],
  );
  return createPortal(
    <>
      {scoreAt && <FriendsScore scoreAt={scoreAt} />}
      {canAnswer && (
        <button id="challenge" slot="game-over" type="button" onClick={() => attempt(sendLink)}>
          {words.text("sendBack")}
        </button>
      )}
    </>,
    game,
  );
}
