import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { game } from "../game.js";
import { findGame } from "../games/find-game.js";
import { openReplay } from "../replay/open-replay.js";
import { rulesText } from "../rules.js";
import { copy } from "../share/copy.js";
import { LinkField } from "../share/link-field.js";
import { canSend, send } from "../share/send.js";
import { LONGEST_LINK, siteLink } from "../share/site-link.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { closeAllPanels } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { verdictOf, type Attempt } from "./challenge.js";

function Side(props: { name: string; attempt: Attempt; hasWon: boolean }): VNode {
  const words = useWords();
  const { score, moves, aids } = props.attempt;
  // Whoever answers a challenge was given its seed.
  const help = aids.filter((aid) => aid !== "seed");
  return (
    <div class={props.hasWon ? "winner" : undefined}>
      <small>{props.name}</small>
      <strong>{words.number(score)}</strong>
      <small>{words.text("moveCount", { count: moves })}</small>
      <small>{words.assistance(help)}</small>
    </div>
  );
}

/** Once the challenge is over, the game that it displaced. */
function ReturnButton(): VNode | null {
  const words = useWords();
  const [id, setId] = useState<string>();
  useEffect(() => {
    if (!game.over) return;
    findGame({ over: false }, ({ current }) => !current).then(
      (found) => setId(found?.id),
      () => {},
    );
  }, []);
  if (!id) return null;
  return (
    <Button action={() => game.library.resume(id).then(closeAllPanels)}>
      {words.text("backToOwnGame")}
    </Button>
  );
}

interface ChallengePanelProps {
  own: Attempt;
  /** If the player's game answers one. */
  friend?: Attempt;
  playAgain?: () => void;
}

export function ChallengePanel({ own, friend, playAgain }: ChallengePanelProps): VNode {
  const words = useWords();
  const verdict = friend && verdictOf(own.score, friend.score);
  const url = siteLink(`beat=${own.record}`);
  const values = { count: own.score, rules: rulesText(words, own.rules) };
  const text = words.text(friend ? "challengeAnswer" : "challengeMessage", values);
  return (
    <Panel title={words.text(verdict ? `challenge.${verdict}` : "challengeFriend")}>
      {friend && (
        <div class="challenge-sides">
          <Side name={words.text("you")} attempt={own} hasWon={verdict === "won"} />
          <Side name={words.text("friend")} attempt={friend} hasWon={verdict === "lost"} />
        </div>
      )}
      <p>{words.text(friend ? "challengeAnswerAbout" : "challengeAbout", values)}</p>
      {url.length > LONGEST_LINK ? (
        <p class="note">{words.text("tooLongToChallenge")}</p>
      ) : (
        <>
          <div class="link-row">
            <LinkField url={url} label={words.text("challengeLink")} />
          </div>
          <div class="actions main-first">
            {canSend() && (
              <Button class="primary" action={() => send({ text, url }, "sendFailed")}>
                {words.text("send")}
              </Button>
            )}
            <Button class={canSend() ? undefined : "primary"} action={() => copy(url)}>
              {words.text("copyLink")}
            </Button>
          </div>
        </>
      )}
      {friend && (
        <div class="actions">
          <Button action={() => openReplay(friend.record)}>{words.text("watchFriend")}</Button>
          {playAgain ? (
            <Button action={playAgain}>{words.text("playTilesAgain")}</Button>
          ) : (
            <ReturnButton />
          )}
        </div>
      )}
    </Panel>
  );
}
