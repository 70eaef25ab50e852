import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "./paths.js";

/** Imports a TypeScript file, with what it imports. */
export function importSource(path) {
  const entryPoints = [join(ROOT, path)];
  const [{ text }] = buildSync({
    entryPoints,
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}
