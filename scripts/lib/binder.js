// Writes the JavaScript glue for a compiled wasm file.
import { join } from "node:path";
import { IS_WINDOWS, ROOT, runAsync, say, stop } from "./shell.js";
import { CACHE, bindgenVersion, findBindgen } from "./toolchain.js";

/** @typedef {(wasm: string, folder: string) => Promise<void>} Bind */

export const BINDER = join(ROOT, "scripts", "binder");

/** @type {Bind} */
export function bindWithCli(wasm, folder) {
  const flags = ["--target", "web", "--omit-default-module-path", "--remove-producers-section"];
  return runAsync("wasm-bindgen", [wasm, "--out-dir", folder, ...flags]);
}

/** @returns {Promise<Bind>} */
export async function compileBinder() {
  const version = bindgenVersion();
  if (bindgenVersion(BINDER) !== version) {
    stop(
      `Set the version in scripts/binder/Cargo.toml to ${version}, then run \`cargo update\` in that folder.`,
    );
  }
  say("Building the binder, which stands in for wasm-bindgen");
  const target = join(CACHE, "binder");
  const manifest = join(BINDER, "Cargo.toml");
  await runAsync("cargo", [
    "build",
    "--locked",
    "--manifest-path",
    manifest,
    "--target-dir",
    target,
  ]);
  const program = join(target, "debug", IS_WINDOWS ? "binder.exe" : "binder");
  return (wasm, folder) => runAsync(program, [wasm, folder]);
}

/**
 * wasm-bindgen's CLI takes minutes to compile, so it is used only if it is already here.
 * @returns {Promise<Bind>}
 */
export async function ensureBinder() {
  return findBindgen(["wasm-bindgen"]) ? bindWithCli : compileBinder();
}
