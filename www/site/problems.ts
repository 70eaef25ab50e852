// What the site does about the game's problems, beyond the message that the board shows.
import { handleFullDisk } from "./keeping/full-disk.js";
import { moveToNewRelease } from "./new-release.js";

/** A download fails for good once a new release has replaced this one's files on the server. */
const MENDED_BY_A_RELEASE = ["newer-save", "download-failed", "coach-failed"];

/** `code` is a `game-error`'s. */
export function handleProblem(code: string): void {
  if (code === "storage-full") void handleFullDisk();
  if (MENDED_BY_A_RELEASE.includes(code)) void moveToNewRelease();
}
