// The package's starter, inside the first script.
import init from "#built/starter.js";
import text from "#built/starter.wasm?letters";
import { fromLetters } from "./letters.js";
import { once } from "./once.js";

export * from "#built/starter.js";

export const start = once(() => init({ module_or_path: fromLetters(text) }));
