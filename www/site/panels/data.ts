import { game } from "../game.js";
import { SETTINGS, changeSetting } from "../settings.js";
import { actions, button, closeDialogs, confirmFirst, openDialog } from "./dialogs.js";
import { chooseFile, saveFile } from "./files.js";
import { make } from "./nodes.js";

async function saveBackup(): Promise<void> {
  saveFile(`2048-backup-${new Date().toISOString().slice(0, 10)}.txt`, await game.library.export());
}

async function clearAll(): Promise<void> {
  await game.library.clear();
  for (const name of SETTINGS) changeSetting(name, null);
  closeDialogs();
}

function installAdvice(): (Node | undefined)[] {
  if (matchMedia("(display-mode: standalone)").matches) return [];
  const offer = window.installOffer;
  const how = offer ? "" : " Choose “Install” or “Add to Home Screen” in your browser's menu.";
  return [
    make("h3", {}, "Install"),
    make(
      "p",
      {},
      `Installed as an app, the game is safe from that clean-up, and opens offline.${how}`,
    ),
    offer && actions(button("Install", () => offer.prompt())),
  ];
}

export function openData(): void {
  const warning = "This deletes every game, score and setting on this device. It cannot be undone.";
  openDialog(
    "Your data",
    make(
      "p",
      {},
      "Your games are kept on this device alone, and Safari clears a site's data after seven days away. A backup holds them all in one file.",
    ),
    actions(
      button("Import a backup", chooseFile),
      button("Save a backup", saveBackup, { class: "primary" }),
    ),
    ...installAdvice(),
    make("h3", {}, "Start afresh"),
    actions(
      button("Clear all data", () =>
        confirmFirst("Clear all data?", warning, "Clear everything", clearAll),
      ),
    ),
  );
}
