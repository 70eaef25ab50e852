// The element's engine, inside the script.
import init from "#built/engine.js";
import text from "#built/engine.wasm?letters";
import { fromLetters } from "./letters.js";
import { once } from "./once.js";

export * from "#built/engine.js";

export const start = once(() => init({ module_or_path: fromLetters(text) }));

/** Only lib/engine.js can start with no `await`. Here, `start` has already been awaited. */
export function startNow(): void {}
