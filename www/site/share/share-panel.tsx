import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { saveFile } from "../files/save-file.js";
import { positionOf, type Position } from "../position.js";
import { readRecord, rulesOf, rulesText } from "../rules.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { showMessage } from "../ui/feedback.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { CopyPosition } from "./copy-position.js";
import { copy } from "./copy.js";
import { LinkField } from "./link-field.js";
import { PictureActions, type Picture } from "./picture-actions.js";
import { pictureSize } from "./picture.js";
import { canSend, canSendPictures, send } from "./send.js";
import { pictureOf, type SharedGame } from "./shared-game.js";
import { LONGEST_LINK, siteAddress, siteLink } from "./site-link.js";

export type { SharedGame };

/** Some chat apps cut a message at this length. */
const LONG_LINK = 2000;

/** Draws a game while its panel is open. The second value is the picture's URL, once it has one. */
function usePicture(shared: SharedGame): [Promise<Picture>, string | undefined] {
  const words = useWords();
  const [url, setUrl] = useState<string>();
  const picture = useMemo(
    () => pictureOf(shared, words).then((file) => ({ file, url: URL.createObjectURL(file) })),
    [shared, words],
  );
  useLayoutEffect(() => {
    const shown = picture.then(
      ({ url }) => (setUrl(url), url),
      () => showMessage(words.text("pictureFailed")),
    );
    return () => void shown.then((url) => url && URL.revokeObjectURL(url));
  }, [picture]);
  return [picture, url];
}

function GameLink({ url, text }: { url: string; text: string }): VNode {
  const words = useWords();
  return (
    <>
      <div class="link-row">
        <LinkField url={url} label={words.text("gameLink")} />
        <Button action={() => copy(url)}>{words.text("copyLink")}</Button>
        {canSend() && !canSendPictures() && (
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
  const [picture, pictureUrl] = usePicture(shared);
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
    <Panel title={words.text("share")}>
      <div class="share">
        <div class="share-picture" style={{ "--ratio": width / height }}>
          {pictureUrl && <img src={pictureUrl} alt={summary} />}
        </div>
        <div>
          <PictureActions picture={picture} message={{ text, url: fits ? url : siteAddress() }} />
          <h3>{words.text("wholeGame")}</h3>
          {fits ? (
            <GameLink url={url} text={text} />
          ) : (
            <p class="note">{words.text("tooLongForLink")}</p>
          )}
          <div class="actions">
            <Button action={() => saveFile(`2048-${score}.txt`, `${record}\n`)}>
              {words.text("saveAsFile")}
            </Button>
          </div>
          <h3>{words.text("thisPosition")}</h3>
          <div class="actions">
            <CopyPosition position={position} />
          </div>
        </div>
      </div>
    </Panel>
  );
}

/** Offers a game, and one position of it, as they are now. */
export function openShare({ record, score, moves, aids }: SharedGame, board: Position): void {
  openPanel(<SharePanel shared={{ record, score, moves, aids }} position={positionOf(board)} />);
}
