import type { Aid } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { saveFile } from "../files/save-file.js";
import { positionOf, type Position } from "../position.js";
import { sizeOf } from "../sizes.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { showMessage } from "../ui/feedback.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { CopyPosition } from "./copy-position.js";
import { copy } from "./copy.js";
import { siteLink } from "./site-link.js";

/** About 95,000 moves. Browsers take longer links, but mail and chat programs cut them. */
const LONGEST_LINK = 32_000;
/** Some chat apps cut a message at this length. */
const LONG_LINK = 2000;

export interface SharedGame {
  record: string;
  score: number;
  moves: number;
  aids: Aid[];
}

function SharePanel(props: SharedGame & { position: Position }): VNode {
  const { record, score, moves, aids, position } = props;
  const words = useWords();
  const summary = words.text("shareSummary", {
    count: score,
    moves: words.text("shareSummaryMoves", { count: moves }),
    size: words.size(sizeOf(position)),
    assistance: words.assistance(aids),
  });
  const url = siteLink(`game=${record}`);
  const fits = url.length <= LONGEST_LINK;
  const save = (): void => saveFile(`2048-${score}.txt`, `${record}\n`);

  async function send(): Promise<void> {
    try {
      await navigator.share({ text: words.text("shareMessage", { summary }), url });
    } catch (error) {
      // Closing the system's sheet rejects too, and is no fault.
      if ((error as Error).name !== "AbortError") showMessage(words.text("sendFailed"));
    }
  }

  return (
    <Panel title={words.text("share")}>
      <p>{summary}</p>
      {fits ? (
        <input
          readOnly
          dir="ltr"
          value={url}
          aria-label={words.text("gameLink")}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      ) : (
        <p>{words.text("tooLongForLink")}</p>
      )}
      {fits && url.length >= LONG_LINK && <p class="note">{words.text("longLink")}</p>}
      <div class="actions">
        <Button class={fits ? undefined : "primary"} action={save}>
          {words.text("saveAsFile")}
        </Button>
        {fits && "share" in navigator && <Button action={send}>{words.text("send")}</Button>}
        {fits && (
          <Button class="primary" action={() => copy(url)}>
            {words.text("copyLink")}
          </Button>
        )}
      </div>
      <h3>{words.text("thisPosition")}</h3>
      <div class="actions">
        <CopyPosition position={position} />
      </div>
    </Panel>
  );
}

/** Offers a game, and one position of it, as they are now. */
export function openShare({ record, score, moves, aids }: SharedGame, board: Position): void {
  openPanel(<SharePanel {...{ record, score, moves, aids }} position={positionOf(board)} />);
}
