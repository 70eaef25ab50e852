// The site's coach: its own hashed file.
import init, { initSync } from "#built/coach.js";
import url from "#built/coach.wasm?url";
import { once } from "./once.js";

export * from "#built/coach.js";

export const start = once(() => init({ module_or_path: url }));

/** The page downloads it for the worker, whose own requests may not reach the offline cache. */
export async function wasmBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(await (await fetch(url)).arrayBuffer());
  if (!WebAssembly.validate(bytes)) throw new Error("The download is not the coach's wasm.");
  return bytes;
}

/** For the worker, which is sent `wasmBytes`. */
export const startWith = (module: Uint8Array<ArrayBuffer>): void => void initSync({ module });
