import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ChallengeButton } from "../challenge/challenge-button.js";
import { openLinkForBoard } from "../challenge/own-link.js";
import { saveFile } from "../files/save-file.js";
import type { Position } from "../position.js";
import { readRecord } from "../read-record.js";
import { rulesOf, rulesText } from "../rules.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { copy } from "./copy.js";
import { LinkField } from "./link-field.js";
import { PictureActions, type Picture } from "./picture-actions.js";
import { pictureSize } from "./picture.js";
import { canSend, canSendPictures, send } from "./send.js";
import { pictureOf, type SharedGame } from "./shared-game.js";
import { LONGEST_LINK, siteAddress, siteLink } from "./site-link.js";

/** Some chat apps cut a message at this length. */
const LONG_LINK = 2000;

interface Drawing {
  picture: Promise<Picture>;
  /** The picture's, once it has been drawn. */
  url: string | undefined;
  hasFailed: boolean;
}

/** Draws a game while its panel is open. */
function usePicture(shared: SharedGame): Drawing {
  const words = useWords();
  const [url, setUrl] = useState<string>();
  const [hasFailed, setFailed] = useState(false);
  const picture = useMemo(
    () => pictureOf(shared, words).then((file) => ({ file, url: URL.createObjectURL(file) })),
    [shared, words],
  );
  useLayoutEffect(() => {
    const shown = picture.then(
      ({ url }) => (setUrl(url), url),
      () => setFailed(true),
    );
    return () => void shown.then((url) => url && URL.revokeObjectURL(url));
  }, [picture]);
  return { picture, url, hasFailed };
}

interface GameLinkProps {
  url: string;
  text: string;
  /** If so, the link is sent along with it. */
  hasPicture: boolean;
}

function GameLink({ url, text, hasPicture }: GameLinkProps): VNode {
  const words = useWords();
  return (
    <>
      <div class="link-row">
        <LinkField url={url} label={words.text("gameLink")} />
        <Button action={() => copy(url)}>{words.text("copyLink")}</Button>
        {canSend() && !(hasPicture && canSendPictures()) && (
          <Button action={() => send({ text, url }, "sendFailed")}>{words.text("send")}</Button>
        )}
      </div>
      {url.length >= LONG_LINK && <p class="note">{words.text("longLink")}</p>}
    </>
  );
}

function SharePanel({ shared, position }: { shared: SharedGame; position: Position }): VNode {
  const { record, score, moves, aids } = shared;
  const words = useWords();
  const { picture, url: pictureUrl, hasFailed } = usePicture(shared);
  const rules = useMemo(() => readRecord(record, rulesOf), [record]);
  const summary = words.text("shareSummary", {
    count: score,
    moves: words.text("shareSummaryMoves", { count: moves }),
    size: rulesText(words, rules),
    assistance: words.assistance(aids),
  });
  const text = words.text("shareMessage", { summary });
  const url = siteLink(`game=${record}`);
  const fits = url.length <= LONGEST_LINK;
  const { width, height } = pictureSize(position);

  return (
    <Panel title={words.text("share")} class={hasFailed ? undefined : "with-picture"}>
      {hasFailed && <p role="alert">{words.text("pictureFailed")}</p>}
      <div class={hasFailed ? undefined : "share"}>
        {!hasFailed && (
          <div class="share-picture" style={{ "--ratio": width / height }}>
            {pictureUrl && <img src={pictureUrl} alt={summary} />}
          </div>
        )}
        <div>
          {!hasFailed && (
            <PictureActions picture={picture} message={{ text, url: fits ? url : siteAddress() }} />
          )}
          <h3>{words.text("wholeGame")}</h3>
          {fits ? (
            <GameLink url={url} text={text} hasPicture={!hasFailed} />
          ) : (
            <p class="note">{words.text("tooLongForLink")}</p>
          )}
          <div class="actions">
            <ChallengeButton record={record} action={openLinkForBoard} />
            <Button action={() => saveFile(`2048-${score}.txt`, `${record}\n`)}>
              {words.text("saveAsFile")}
            </Button>
          </div>
        </div>
      </div>
    </Panel>
  );
}

export function showShare(shared: SharedGame, position: Position): void {
  openPanel(<SharePanel shared={shared} position={position} />);
}
