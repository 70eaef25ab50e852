// The package's board: inside the script, where no bundler or CDN can lose it.
import init from "#built/board.js";
import text from "#built/board.wasm?letters";
import { fromLetters } from "./letters.js";
import { once } from "./once.js";

export * from "#built/board.js";

export const start = once(() => init({ module_or_path: fromLetters(text) }));
