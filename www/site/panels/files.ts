import { game } from "../game.js";
import { attempt, say } from "./dialogs.js";
import { make } from "./nodes.js";
import { openViewer } from "./viewer.js";
import { count } from "./wording.js";

const MB = 2 ** 20;

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Windows saves "Unicode" text as UTF-16, and 2048verse replays are Latin-1. */
async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}

/** A backup is merged in. Anything else opens in the viewer, so the player's game stays. */
async function openFile(file: File): Promise<void> {
  const isBackup = (await textOf(file.slice(0, 4096))).includes("2048-backup");
  const limit = isBackup ? 512 : 16;
  if (file.size > limit * MB)
    throw new Error(
      `${file.name} is larger than ${limit} MB, the limit for ${isBackup ? "a backup" : "one game"}.`,
    );
  if (!isBackup) return openViewer(await textOf(file));
  const added = await game.library.import(await textOf(file));
  document.dispatchEvent(new Event("library-change"));
  say(
    added > 0
      ? `The backup added ${count(added, "game")}.`
      : "Every game in the backup was already here.",
    "Backup",
  );
}

export function chooseFile(): void {
  const input = make("input", { type: "file" });
  input.addEventListener("change", () =>
    attempt(() => input.files?.[0] && openFile(input.files[0])),
  );
  input.click();
}

export function acceptDrops(): void {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    attempt(() => openFile(file));
  });
}
