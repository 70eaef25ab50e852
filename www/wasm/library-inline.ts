// The element's library, inside the script.
import init from "#built/library.js";
import text from "#built/library.wasm?letters";
import { fromLetters } from "./letters.js";
import { once } from "./once.js";

export * from "#built/library.js";

export const start = once(() => init({ module_or_path: fromLetters(text) }));
