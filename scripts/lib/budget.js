import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { ROOT, say, stop } from "./shell.js";

const BUDGET = 56_000;

/** @param {Uint8Array} bytes */
export function brotliSize(bytes) {
  return brotliCompressSync(bytes).length;
}

/** Fails the build if the page and the files that it needs to be playable are too large. */
export function checkBudget() {
  const read = (/** @type {string} */ name) => readFileSync(join(ROOT, "dist", name));
  const assets = String(read("index.html")).match(/assets\/[\w.-]+/g) ?? [];
  const bytes = ["index.html", ...assets].reduce((sum, name) => sum + brotliSize(read(name)), 0);
  const figures = `A first visit is ${bytes} bytes with brotli, and the budget is ${BUDGET}`;
  if (bytes > BUDGET) stop(`${figures}.`);
  say(figures);
}
