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

/** Reads a game and replays it to its end, in slices. The caller consumes or frees it. */
export async function replayed(text: string): Promise<RawReplay> {
  const { toRecord } = await import("../engine/text.js");
  const replay = RawReplay.read(toRecord(text));
  try {
    while (!replay.advance(MOVES_PER_SLICE)) await breathe();
    return replay;
  } catch (error) {
    replay.free();
    throw error;
  }
}
