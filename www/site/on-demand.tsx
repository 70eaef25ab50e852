// Loading a part of the site when the player first asks for it.
import type { VNode } from "preact";
import { reloadIfOnline } from "./reload.js";
import { useWords } from "./state/language.js";
import { Button } from "./ui/button.js";
import { openPanel, topPanelId } from "./ui/panel-stack.js";
import { Panel, useClosePanel } from "./ui/panel.js";

type Work<Part> = (part: Part) => unknown;

interface DownloadFailedProps<Part> {
  load: () => Promise<Part | undefined>;
  work: Work<Part>;
}

function DownloadFailedPanel<Part>({ load, work }: DownloadFailedProps<Part>): VNode {
  const [words, close] = [useWords(), useClosePanel()];
  async function retry(): Promise<unknown> {
    const part = await load();
    if (!part) return reloadIfOnline().catch(() => {});
    close();
    return work(part);
  }
  return (
    <Panel title={words.text("failure")}>
      <p role="alert">{words.label("downloadFailed")}</p>
      <div class="actions">
        <Button class="primary" action={retry}>
          {words.label("retry")}
        </Button>
      </div>
    </Panel>
  );
}

/**
 * Gives a function that does some work with a part of the site, at once if that is here. A failed
 * download is shown, with a way to try again.
 */
export function onDemand<Part>(download: () => Promise<Part>): (work: Work<Part>) => Promise<void> {
  let loaded: Part | undefined;
  async function load(): Promise<Part | undefined> {
    loaded = await download().catch(() => undefined);
    return loaded;
  }
  return async (work) => {
    const askedFrom = topPanelId();
    const part = loaded ?? (await load());
    // The player has given up waiting.
    if (askedFrom !== undefined && askedFrom !== topPanelId()) return;
    if (part) await work(part);
    else openPanel(<DownloadFailedPanel load={load} work={work} />);
  };
}
