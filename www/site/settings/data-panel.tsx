// Backups, installing, and clearing everything.
import type { VNode } from "preact";
import { exportBackup } from "../files/export-backup.js";
import { chooseFile } from "../files/open-file.js";
import { forgetFollowing } from "../follow/saved-choices.js";
import { game } from "../game.js";
import { forgetProgress } from "../lessons/progress.js";
import { useWords } from "../state/language.js";
import { libraryChanged } from "../state/library-data.js";
import { Button } from "../ui/button.js";
import { ConfirmPanel } from "../ui/confirm-panel.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { SAVED, changeSetting } from "./saved-settings.js";

async function clearAll(): Promise<void> {
  await game.library.clear();
  for (const name of SAVED) changeSetting(name, null);
  forgetProgress();
  forgetFollowing();
  libraryChanged();
  closeAllPanels();
}

function InstallAdvice(): VNode {
  const words = useWords();
  const offer = window.installOffer;
  // Only Safari's engine has this, and it gives an installed app storage of its own.
  const startsEmpty = "standalone" in navigator;
  return (
    <>
      <h3>{words.text("installHeading")}</h3>
      <p>{words.text(offer ? "installAdvice" : "installByMenuAdvice")}</p>
      {startsEmpty && <p>{words.text("installStartsEmpty")}</p>}
      {offer && (
        <div class="actions">
          <Button action={() => offer.prompt()}>{words.text("install")}</Button>
        </div>
      )}
    </>
  );
}

export function DataPanel(): VNode {
  const words = useWords();
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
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
      {!isInstalled && <InstallAdvice />}
      <h3>{words.text("clearDataHeading")}</h3>
      <div class="actions">
        <Button action={confirmClearing}>{words.text("clearData")}</Button>
      </div>
    </Panel>
  );
}
