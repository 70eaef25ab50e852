// A backup is merged in. Any other file opens as a replay, so the player's game stays.
import { ensureString } from "ensure-string";
import { loadEngine } from "../play/load-engine.js";
import { openReplay } from "../replay/open-replay.js";
import { currentWords } from "../state/language.js";
import { attempt, showMessage } from "../ui/feedback.js";
import { importBackup } from "./import-backup.js";

const MEGABYTE = 2 ** 20;
const LIMITS_MB = { backup: 512, game: 16 };
/** A backup shows itself within this many bytes, so a huge file is refused without being read. */
const HEAD_BYTES = 4096;

/** Windows saves "Unicode" text as UTF-16, and 2048verse replays are Latin-1. */
async function readText(file: Blob): Promise<string> {
  return ensureString(await file.arrayBuffer());
}

async function startsBackup(head: string): Promise<boolean> {
  const { identify } = await loadEngine();
  try {
    return identify(head).kind === "backup";
  } catch {
    // The start of a game need not be a game. Its whole text is judged later.
    return false;
  }
}

export async function openFile(file: File): Promise<void> {
  const kind = (await startsBackup(await readText(file.slice(0, HEAD_BYTES)))) ? "backup" : "game";
  const limit = LIMITS_MB[kind];
  if (file.size > limit * MEGABYTE) {
    const refusal = currentWords().text(`fileTooLarge.${kind}`, { name: file.name, limit });
    return showMessage(refusal, "failure");
  }
  const text = await readText(file);
  if (!text.trim()) throw Object.assign(new Error("The file is empty."), { code: "empty-file" });
  await (kind === "backup" ? importBackup(text) : openReplay(text, { startsAtEnd: true }));
}

/** It stays in the page: iOS may collect a detached input while its chooser is open. */
const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
input.addEventListener("change", () => {
  const file = input.files?.[0];
  // Or choosing the same file again would be no change.
  input.value = "";
  if (file) attempt(() => openFile(file));
});

export function chooseFile(): void {
  document.body.appendChild(input).click();
}
