// The engine's wasm is always inside its module, so it can start with no `await`.
import { initSync } from "#built/engine/game2048.js";
import text from "#built/engine/game2048_bg.wasm?hex";
import { fromHex } from "./hex.js";

export * from "#built/engine/game2048.js";

let isStarted = false;

export const wasmBytes = (): Uint8Array<ArrayBuffer> => fromHex(text);

/** For the coach's worker, which is sent the page's copy and so needs none of its own. */
export function startWith(module: Uint8Array<ArrayBuffer>): void {
  initSync({ module });
  isStarted = true;
}

export function startNow(): void {
  if (!isStarted) startWith(wasmBytes());
}
