// The site's board and library: one hashed file.
import init from "#built/site.js";
import url from "#built/site.wasm?url";
import { once } from "./once.js";

export * from "#built/site.js";

export const start = once(() => init({ module_or_path: url }));
