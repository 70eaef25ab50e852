// What the `#` imports of www/ stand for in each build. tsconfig.json has the same names.
import { join } from "node:path";
import { ROOT } from "../lib/shell.js";

/** @param {string} path */
export const source = (path) => join(ROOT, "www", path);

/**
 * @param {"file" | "inline" | "pkg"} wasm Where the wasm is: in files of its own for the site,
 * inside the scripts for the package, or in wasm-pack's one module for the development server.
 */
export function aliases(wasm) {
  const starter = (/** @type {string} */ name) =>
    source(wasm === "pkg" ? "wasm/pkg.ts" : `wasm/${name}-${wasm}.ts`);
  return {
    "#board": starter("board"),
    "#library": starter("library"),
    "#engine": starter("engine"),
    "#coach": starter("coach"),
    "#weights": source(wasm === "inline" ? "coach/weights-module.ts" : "coach/weights-file.ts"),
    "#built": join(ROOT, "target", "web"),
    "#pkg": join(ROOT, "pkg"),
    // The site uses the package by its public names.
    "game-2048-element/lazy": source("element/index.ts"),
    "game-2048-element/engine": source("engine/index.ts"),
  };
}
