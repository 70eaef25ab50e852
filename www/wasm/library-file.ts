// The site's library: its own hashed file.
import init from "#built/library.js";
import url from "#built/library.wasm?url";
import { once } from "./once.js";

export * from "#built/library.js";

export const start = once(() => init({ module_or_path: url }));
