// The site's engine: its own hashed file.
import init from "#built/engine.js";
import url from "#built/engine.wasm?url";
import { once } from "./once.js";

export * from "#built/engine.js";

export const start = once(() => init({ module_or_path: url }));

/** Only lib/engine.js can start with no `await`. Here, `start` has already been awaited. */
export function startNow(): void {}
