// What the builds of the site and of the package share.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../lib/shell.js";
import { wasmFolder } from "../lib/wasm.js";

/** @param {string} path */
export const source = (path) => join(ROOT, "www", path);

/**
 * What the `#` imports of www/ stand for. tsconfig.json has the same names.
 * @param {"file" | "inline"} wasm The site has it in files, and the package inside its scripts.
 */
export const aliases = (wasm) => ({
  "#starter": source(`wasm/starter-${wasm}.ts`),
  "#board": source(wasm === "inline" ? "wasm/board-inline.ts" : "wasm/site-file.ts"),
  "#library": source(wasm === "inline" ? "wasm/library-inline.ts" : "wasm/site-file.ts"),
  "#engine": source(`wasm/engine-${wasm}.ts`),
  "#coach": source(`wasm/coach-${wasm}.ts`),
  "#weights": source(wasm === "inline" ? "coach/weights-module.ts" : "coach/weights-file.ts"),
  "#built": wasmFolder("release"),
  // The site uses the package by its public names.
  "game-2048-element/lazy": source("element/index.ts"),
  "game-2048-element/engine": source("engine/index.ts"),
});

/**
 * Wasm as ASCII, for inside a script. A byte under 72, as most are, is one letter. A larger one has a
 * letter before it, for its number of 72s. Unlike base64, this keeps the bytes apart for the compressor.
 * @param {Uint8Array} bytes
 */
export function toLetters(bytes) {
  const letter = (/** @type {number} */ digit) => String.fromCharCode(35 + digit);
  const carry = (/** @type {number} */ byte) =>
    byte < 72 ? "" : letter(71 + Math.floor(byte / 72));
  return Array.from(bytes, (byte) => carry(byte) + letter(byte % 72)).join("");
}

/**
 * `file?letters` imports a file's content, and `file?size` its length.
 * @type {import("vite").Plugin}
 */
export const fileImports = {
  name: "file-imports",
  enforce: "pre",
  load(id) {
    const [path = "", query] = id.split("?");
    if (query === "letters")
      return `export default ${JSON.stringify(toLetters(readFileSync(path)))};`;
    return query === "size" ? `export default ${statSync(path).size};` : undefined;
  },
};

/** A few lines each, which several later scripts share. */
const SMALL_SHARED = ["engine/types.ts", "browser/wake-lock.ts"];

/**
 * One chunk for these files and all that they import, unless an earlier chunk has it. That
 * compresses better than the many chunks that the bundler would make of what is shared.
 * @param {string} name
 * @param {string[]} files
 * @returns {import("vite").Rolldown.CodeSplittingGroup}
 */
export const chunk = (name, ...files) => ({
  name,
  test: (id) => files.some((path) => id.endsWith(`/${path}`)),
});

/**
 * It also takes the small shared modules, each of which would be a request that could fail.
 * @param {string} name
 * @param {string} entry
 */
export const firstChunk = (name, entry) => chunk(name, entry, ...SMALL_SHARED);
