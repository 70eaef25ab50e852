import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

/** @param {string} path From the root of the checkout. */
export const readText = (path) => readFileSync(join(ROOT, path), "utf8");
