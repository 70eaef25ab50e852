// The starter is inside the first script, on the site too, so it needs no request of its own.
import init from "#built/starter.js";
import text from "#built/starter.wasm?letters";
import { fromLetters } from "./letters.js";
import { once } from "./once.js";

export * from "#built/starter.js";

export const start = once(() => init({ module_or_path: fromLetters(text) }));
