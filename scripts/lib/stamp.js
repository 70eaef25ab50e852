// Tells whether a wasm module's sources have changed. Cargo remembers only the last set of
// features that the crate was built with, so it would compile every module every time.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { ROOT, output } from "./shell.js";

/** @param {string[]} files */
function digest(files) {
  const hash = createHash("sha256").update(output("rustc", ["--version"]));
  for (const path of files.map((file) => resolve(ROOT, file)))
    hash.update(existsSync(path) ? readFileSync(path) : "missing");
  return hash.digest("hex");
}

/**
 * The files that cargo read, which it lists beside its output as a Makefile rule.
 * @param {string} wasm
 */
export function sourcesOf(wasm) {
  const rule = readFileSync(wasm.replace(/\.wasm$/, ".d"), "utf8");
  const [, ...sources] = rule.trim().split(/(?<!\\) /);
  return sources.map((path) => path.replaceAll("\\ ", " "));
}

/**
 * @param {string} stamp
 * @param {string[]} sources
 */
export function writeStamp(stamp, sources) {
  const files = sources.map((path) => relative(ROOT, path));
  writeFileSync(stamp, JSON.stringify({ files, digest: digest(files) }));
}

/** @param {string} stamp */
export function isUpToDate(stamp) {
  if (!existsSync(stamp)) return false;
  const built = JSON.parse(readFileSync(stamp, "utf8"));
  return built.digest === digest(built.files);
}
