// The panels that give the link to a challenge, and to its answer.
import type { VNode } from "preact";
import { rulesText } from "../rules.js";
import { copy } from "../share/copy.js";
import { LinkField } from "../share/link-field.js";
import { canSend, send } from "../share/send.js";
import { LONGEST_LINK, siteLink } from "../share/site-link.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Panel } from "../ui/panel.js";
import { answerHash, verdictOf, type Attempt } from "./attempt.js";
import { openBothGames } from "./both-games.js";

function Link({ hash, text }: { hash: string; text: string }): VNode {
  const words = useWords();
  const url = siteLink(hash);
  if (url.length > LONGEST_LINK) return <p class="note">{words.text("tooLongToChallenge")}</p>;
  return (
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
  );
}

interface OwnGame {
  own: Attempt;
  /** The board holds a later try, and `own` is the first. */
  isEarlier?: boolean;
}

export function ChallengePanel(
  props: OwnGame & { title: "challengeFriend" | "ownChallenge" },
): VNode {
  const { own, isEarlier, title } = props;
  const words = useWords();
  const values = { count: own.score, rules: rulesText(words, own.rules) };
  return (
    <Panel title={words.text(title)}>
      <p>{words.text("challengeAbout", values)}</p>
      {isEarlier && <p class="note">{words.text("firstTryStands")}</p>}
      <Link hash={`beat=${own.record}`} text={words.text("challengeMessage", values)} />
    </Panel>
  );
}

function Side(props: { name: string; attempt: Attempt; hasWon: boolean }): VNode {
  const words = useWords();
  const { score, moves, help } = props.attempt;
  return (
    <div class={props.hasWon ? "winner" : undefined}>
      <small>{props.name}</small>
      <strong>{words.number(score)}</strong>
      <small>{words.text("moveCount", { count: moves })}</small>
      {help.length > 0 && <small>{words.assistance(help)}</small>}
    </div>
  );
}

export function AnswerPanel(props: OwnGame & { friend: Attempt; playAgain?: () => void }): VNode {
  const { own, friend, isEarlier, playAgain } = props;
  const words = useWords();
  const verdict = verdictOf(own, friend);
  return (
    <Panel title={words.text(`challenge.${verdict}`)}>
      <div class="challenge-sides">
        <Side name={words.text("you")} attempt={own} hasWon={verdict === "won"} />
        <Side name={words.text("friend")} attempt={friend} hasWon={verdict === "lost"} />
      </div>
      {isEarlier && <p class="note">{words.text("firstTryStands")}</p>}
      <p>{words.text("challengeAnswerAbout")}</p>
      <Link
        hash={answerHash(friend, own)}
        text={words.text("challengeAnswer", { count: own.score })}
      />
      <div class="actions">
        <Button action={() => openBothGames({ games: [own, friend], isPlayers: true })}>
          {words.text("watchBothGames")}
        </Button>
        {playAgain && <Button action={playAgain}>{words.text("playTilesAgain")}</Button>}
      </div>
    </Panel>
  );
}
