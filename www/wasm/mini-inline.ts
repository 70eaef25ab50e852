// The board of mini.js.
import init from "#built/mini.js";
import text from "#built/mini.wasm?letters";
import { fromLetters } from "./letters.js";
import { once } from "./once.js";

export * from "#built/mini.js";

export const start = once(() => init({ module_or_path: fromLetters(text) }));
