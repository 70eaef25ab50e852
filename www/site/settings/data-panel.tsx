// Backups, installing, and clearing everything.
import type { VNode } from "preact";
import { exportBackup } from "../files/export-backup.js";
import { chooseFile } from "../files/open-file.js";
import { game } from "../game.js";
import { InstallAdvice } from "../keeping/install-advice.js";
import { isInstalled } from "../keeping/webkit.js";
import { forgetProgress } from "../lessons/progress.js";
import { useWords } from "../state/language.js";
import { libraryChanged } from "../state/library.js";
import { writeStored } from "../stored.js";
import { Button } from "../ui/button.js";
import { ConfirmPanel } from "../ui/confirm-panel.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { SAVED, changeSetting } from "./saved-settings.js";

async function clearAll(): Promise<void> {
  await game.library.clear();
  for (const name of SAVED) changeSetting(name, null);
  forgetProgress();
  writeStored("follow:hints", null);
  libraryChanged();
  closeAllPanels();
}

export function DataPanel(): VNode {
  const words = useWords();
  const confirmClearing = (): void =>
    openPanel(
      <ConfirmPanel
        title={words.text("clearDataQuestion")}
        warning={words.text("clearDataWarning")}
        confirmLabel={words.text("clearDataConfirm")}
        action={clearAll}
      />,
    );
  return (
    <Panel title={words.text("yourData")}>
      <p>{words.text("backupAdvice")}</p>
      <div class="actions">
        <Button action={chooseFile}>{words.text("importBackup")}</Button>
        <Button class="primary" action={exportBackup}>
          {words.text("saveBackup")}
        </Button>
      </div>
      {!isInstalled() && <InstallAdvice />}
      <h3>{words.text("clearDataHeading")}</h3>
      <div class="actions">
        <Button action={confirmClearing}>{words.text("clearData")}</Button>
      </div>
    </Panel>
  );
}
