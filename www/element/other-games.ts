// Games from elsewhere, on their way to the board.
import { RawReplay } from "#board";
import { finishReplay, yieldToBrowser } from "../engine/replay.js";
import { loadOnDemand } from "./load-on-demand.js";

export { follow, takeOver } from "#board";

/** Reading a record of this many characters takes long enough to be a task of its own. */
const LONG_RECORD = 100_000;

export async function readGame(text: string): Promise<RawReplay> {
  const record = (await loadOnDemand()).toRecord(text);
  if (record.length > LONG_RECORD) await yieldToBrowser();
  return finishReplay(RawReplay.ofRecord(record));
}
