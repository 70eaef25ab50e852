// The package's board: inside the script, where no bundler or CDN can lose it.
import init from "#built/board.js";
import text from "#built/board.wasm?hex";
import { fromHex } from "./hex.js";
import { once } from "./once.js";

export * from "#built/board.js";

export const start = once(() => init({ module_or_path: fromHex(text) }));
