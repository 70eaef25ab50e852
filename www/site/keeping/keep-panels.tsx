// What the player can do when the browser may lose their games.
import type { VNode } from "preact";
import { exportBackup } from "../files/export-backup.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { OwnTabLink } from "./frame-notice.js";
import { InstallAdvice } from "./install-advice.js";
import { forgetsOnClosing } from "./webkit.js";

function SaveBackup(): VNode {
  return (
    <Button class="primary" action={exportBackup}>
      {useWords().text("saveBackup")}
    </Button>
  );
}

function KeepGamesPanel(): VNode {
  const words = useWords();
  const isFramed = forgetsOnClosing();
  return (
    <Panel title={words.text("keepGames")}>
      <p>{words.text(isFramed ? "frameForgets" : "backupAdvice")}</p>
      <div class="actions">
        {isFramed && <OwnTabLink />}
        <SaveBackup />
      </div>
      {!isFramed && <InstallAdvice />}
    </Panel>
  );
}

function StorageFullPanel(): VNode {
  const words = useWords();
  return (
    <Panel title={words.text("keepGames")}>
      <p role="alert">{words.text("storageFullAdvice")}</p>
      <div class="actions">
        <SaveBackup />
      </div>
    </Panel>
  );
}

export const openKeepGames = (): void => openPanel(<KeepGamesPanel />);

export const openStorageFull = (): void => openPanel(<StorageFullPanel />);
