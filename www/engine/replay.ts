import type { RawReplay } from "#board";

const MOVES_PER_SLICE = 100_000;

/** Lets the page paint and take input. Unlike a timer, it is not slowed in a hidden tab. */
export function yieldToBrowser(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Plays a replay to its end, in slices. The caller consumes or frees it. */
export async function finishReplay(replay: RawReplay): Promise<RawReplay> {
  try {
    while (!replay.advance(MOVES_PER_SLICE)) await yieldToBrowser();
    return replay;
  } catch (error) {
    replay.free();
    throw error;
  }
}
