// Loading screens.ts and the engine, which an ordinary game does without.
import type { VNode } from "preact";
import { lazyImport } from "../browser/lazy-import.js";
import { reloadIfOnline } from "./reload.js";
import { useWords } from "./state/language.js";
import { Button } from "./ui/button.js";
import { openPanel, topPanelId } from "./ui/panel-stack.js";
import { Panel, useClosePanel } from "./ui/panel.js";

type Screens = typeof import("./screens.js");
export type Work = (screens: Screens) => unknown;

const importScreens = lazyImport("screens", () => import("./screens.js"));

let loaded: Screens | undefined;

/** Undefined if a download fails. */
async function loadScreens(): Promise<Screens | undefined> {
  try {
    const screens = await importScreens();
    await screens.init();
    return (loaded = screens);
  } catch {
    return undefined;
  }
}

function DownloadFailedPanel({ work }: { work: Work }): VNode {
  const [words, close] = [useWords(), useClosePanel()];
  async function retry(): Promise<unknown> {
    const screens = await loadScreens();
    if (!screens) return reloadIfOnline().catch(() => {});
    close();
    return work(screens);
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

/** Does `work` at once if the screens are here. A failed download is shown, with a way to try again. */
export async function withScreens(work: Work): Promise<void> {
  const askedFrom = topPanelId();
  const screens = loaded ?? (await loadScreens());
  // The player has given up waiting.
  if (askedFrom !== undefined && askedFrom !== topPanelId()) return;
  if (screens) await work(screens);
  else openPanel(<DownloadFailedPanel work={work} />);
}
