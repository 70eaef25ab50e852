// The site's weights: a hashed file, kept for offline play once it has been read without fault.
import { download, type LoadWeights } from "./download.js";
import size from "../../crates/coach/weights.bin?size";
import address from "../../crates/coach/weights.bin?url";

const bytesOf = async (file: Blob | Response): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await file.arrayBuffer());

/** Apart from the service worker's caches, so that it outlasts releases with the same weights. */
async function openCache(): Promise<Cache | undefined> {
  if (import.meta.env.DEV) return undefined;
  return caches.open(`game-2048-coach ${new URL(".", address).href}`);
}

async function keep(cache: Cache, file: Blob): Promise<void> {
  for (const older of await cache.keys()) await cache.delete(older);
  await cache.put(address, new Response(file));
}

/** The number is that of its layout, in crates/coach/src/unpacked.rs. */
const networkAddress = (): string => `${address}.unpacked-1`;

/** The weights as they were unpacked at an earlier visit, which takes a second or more. */
export async function keptNetwork(): Promise<Uint8Array<ArrayBuffer> | undefined> {
  try {
    const kept = await (await openCache())?.match(networkAddress());
    return kept && (await bytesOf(kept));
  } catch {
    return undefined;
  }
}

/** It is 25 MB, so it is kept only where there is ample room for games too. */
export async function keepNetwork(network: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    const { quota = 0, usage = 0 } = (await navigator.storage.estimate?.()) ?? {};
    if (quota === 0 || quota - usage > 4 * network.length)
      await (await openCache())?.put(networkAddress(), new Response(network));
  } catch {
    // The next visit unpacks it again.
  }
}

export const loadWeights: LoadWeights = async (read, onProgress) => {
  // Storage that is blocked or full costs only the offline copy.
  const cache = await openCache().catch(() => undefined);
  const kept = await cache?.match(address).catch(() => undefined);
  try {
    if (kept) return await read(await bytesOf(kept));
  } catch {
    await cache?.delete(address);
  }
  const readAndKeep = async (file: Blob): Promise<Awaited<ReturnType<typeof read>>> => {
    const result = await read(await bytesOf(file));
    if (cache) await keep(cache, file).catch(() => {});
    return result;
  };
  return download(address, size, readAndKeep, onProgress);
};
