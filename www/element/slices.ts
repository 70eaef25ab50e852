import { RawReplay } from "#board";

const MOVES_PER_SLICE = 100_000;

/** Lets the page paint and take input. Unlike a timer, it is not slowed in a hidden tab. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Replays a record or a library entry to its end, in slices. The caller consumes or frees it. */
export async function replayed(text: string): Promise<RawReplay> {
  const replay = RawReplay.read(text);
  try {
    while (!replay.advance(MOVES_PER_SLICE)) await breathe();
    return replay;
  } catch (error) {
    replay.free();
    throw error;
  }
}

/** The same for any text that holds a game. The readers load on first use. */
export async function readGame(text: string): Promise<RawReplay> {
  const { toRecord } = await import("../engine/text.js");
  const record = toRecord(text);
  if (record.length > MOVES_PER_SLICE) await breathe();
  return replayed(record);
}
