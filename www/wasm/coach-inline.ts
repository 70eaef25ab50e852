// The package's coach, inside the script. In lib/engine.js it stands for the engine too.
import init, { initSync } from "#built/coach.js";
import text from "#built/coach.wasm?letters";
import { fromLetters } from "./letters.js";
import { once } from "./once.js";

export * from "#built/coach.js";
export { slide, spawns } from "./quick-slide.js";

let isStarted = false;

export const wasmBytes = (): Promise<Uint8Array<ArrayBuffer>> => Promise.resolve(fromLetters(text));

/** For the worker, which is sent `wasmBytes` and so needs no copy of its own. */
export function startWith(module: Uint8Array<ArrayBuffer>): void {
  initSync({ module });
  isStarted = true;
}

export function startNow(): void {
  if (!isStarted) startWith(fromLetters(text));
}

// At once where that is allowed, so that a `startNow` meanwhile cannot make a second instance.
export const start = once(async () => {
  try {
    startNow();
  } catch {
    // Before 115, Chrome refuses that on a page's main thread.
    await init({ module_or_path: fromLetters(text) });
    isStarted = true;
  }
});
