// The site's board: its own hashed file, which index.html preloads.
import init from "#built/board.js";
import url from "#built/board.wasm?url";
import { once } from "./once.js";

export * from "#built/board.js";

export const start = once(() => init({ module_or_path: url }));
