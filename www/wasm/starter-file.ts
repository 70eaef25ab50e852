// The site's starter: its own hashed file, which index.html preloads.
import init from "#built/starter.js";
import url from "#built/starter.wasm?url";
import { once } from "./once.js";

export * from "#built/starter.js";

// At once, since a browser warns of a preload that nothing takes up.
const response = fetch(url);
response.catch(() => {});

export const start = once(() => init({ module_or_path: response }));
