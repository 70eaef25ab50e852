import { giveUpAfter } from "../browser/patience.js";

/** Gets the weights' file and hands it to `read`, which throws if it is damaged. */
export type LoadWeights = <T>(
  read: (file: Uint8Array<ArrayBuffer>) => T | Promise<T>,
  onProgress?: (done: number) => void,
) => Promise<T>;

/** A line that brings nothing for this long has failed, and the player is offered a retry. */
const PATIENCE_SECONDS = 30;

let isSuspect = false;

/**
 * Downloads a file and hands it to `read`. After a failure of either, the next download goes
 * past the browser's cache. `expected` is its size, which a compressed response does not give.
 */
export async function download<T>(
  address: string,
  expected: number,
  read: (file: Blob) => Promise<T>,
  onProgress?: (done: number) => void,
): Promise<T> {
  const cache = isSuspect ? "reload" : "default";
  const stalled = new AbortController();
  const wait = (): (() => void) => giveUpAfter(PATIENCE_SECONDS, () => stalled.abort());
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let [stopWaiting, received] = [wait(), 0];
  isSuspect = true;
  try {
    const response = await fetch(address, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`The server answered ${response.status}.`);
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      onProgress?.(Math.min(1, (received += next.value.length) / expected));
      stopWaiting();
      stopWaiting = wait();
    }
  } finally {
    stopWaiting();
  }
  const result = await read(new Blob(chunks));
  isSuspect = false;
  return result;
}
