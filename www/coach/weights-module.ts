// The package's weights: base64 in a module of their own, which every bundler can follow.
import { fromBase64 } from "../wasm/base64.js";
import { download, type LoadWeights } from "./download.js";
import size from "../../crates/coach/weights.bin?size";

/** Where that module is, if this script is served as it was built. Only a bundler knows otherwise. */
function unbundledAddress(script: string | undefined): string | undefined {
  if (!script?.startsWith("http")) return undefined;
  const [folder, file] = new URL(script).pathname.split("/").slice(-2);
  if (file === "game-2048.js" || file === "engine.js")
    return new URL("coach-weights.js", script).href;
  return folder === "lazy" ? new URL("../coach-weights.js", script).href : undefined;
}

// The unpacked network is too large to leave in a host's storage.
export const keptNetwork = (): Promise<Uint8Array<ArrayBuffer> | undefined> =>
  Promise.resolve(undefined);
export const keepNetwork: (network: Uint8Array<ArrayBuffer>) => unknown = () => {};

export const loadWeights: LoadWeights = async (read, onProgress) => {
  type Result = Promise<Awaited<ReturnType<typeof read>>>;
  const readText = async (text: string): Result => await read(fromBase64(text));
  // The module is `export default "…";`.
  const readModule = async (file: Blob): Result =>
    readText((await file.text()).split('"')[1] ?? "");
  const byImport = async (): Result => readText((await import("#weights-text")).default);

  const address = unbundledAddress(import.meta.url);
  if (!address) return byImport();
  // A fetch tells its progress and can be repeated, whereas a browser remembers a failed import.
  // But the host's policy may forbid it, or the host's own bundle may have this script's name.
  return download(address, (size * 4) / 3, readModule, onProgress).catch(byImport);
};
