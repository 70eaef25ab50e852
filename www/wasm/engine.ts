// The engine's wasm is always inside its module, so it can start with no `await`.
import { initSync } from "#built/engine/game2048.js";
import text from "#built/engine/game2048_bg.wasm?base64";
import { fromBase64 } from "./base64.js";

export * from "#built/engine/game2048.js";

let isStarted = false;

export function startNow(): void {
  if (!isStarted) initSync({ module: fromBase64(text) });
  isStarted = true;
}
