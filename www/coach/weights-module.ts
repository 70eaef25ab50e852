// The package's weights: base64 in a module of their own, which every bundler can follow.
import { fromBase64 } from "../wasm/base64.js";
import { download, type UseWeights } from "./download.js";
import size from "./weights.bin?size";

const UNBUNDLED = /^(https?:[^?#]*\/)(?:game-2048|engine)\.js(?:[?#].*)?$/;
/** The weights' text in a module, however a bundler has wrapped it: "2048net" and the rest. */
const WEIGHTS = /MjA0OG5ld[\w+/=]*/;

/**
 * Where the module seems to be. A fetch is tried first, because it tells its progress and can
 * be repeated, whereas a browser remembers that an import failed.
 */
let address = UNBUNDLED.exec(import.meta.url)?.[1]?.concat("coach-weights.js");

async function imported(): Promise<string> {
  try {
    return (await import("#weights-text")).default;
  } catch (error) {
    address = /https?:\S+\.js\b/.exec(String(error))?.[0] ?? address;
    throw error;
  }
}

export const useWeights: UseWeights = async (read, onProgress) => {
  type Result = Promise<Awaited<ReturnType<typeof read>>>;
  const readText = async (text: string): Result => await read(fromBase64(text));
  const readModule = async (file: Blob): Result =>
    readText(WEIGHTS.exec(await file.text())?.[0] ?? "");
  const byImport = async (): Result => readText(await imported());
  if (!address) return byImport();
  // The host's policy may forbid the fetch, or its own bundle may have this script's name.
  return download(address, (size * 4) / 3, readModule, onProgress).catch(byImport);
};
