// Writes the JavaScript glue for a compiled wasm file.
import { join } from "node:path";
import { IS_WINDOWS, ROOT, runAsync, say, stop } from "./shell.js";
import { CACHE, bindgenVersion, findBindgen } from "./toolchain.js";

/** @typedef {(wasm: string, folder: string, flags?: string[]) => Promise<void>} Bind */

/** For glue that is always handed its wasm. A bundler would otherwise copy the file as well. */
export const NO_DEFAULT_PATH = "--omit-default-module-path";

export const BINDER = join(ROOT, "scripts", "binder");

/** @type {Bind} */
export function bindWithCli(wasm, folder, flags = []) {
  const always = ["--target", "web", "--remove-producers-section"];
  return runAsync("wasm-bindgen", [wasm, "--out-dir", folder, ...always, ...flags]);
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
  return (wasm, folder, flags = []) => runAsync(program, [wasm, folder, ...flags]);
}

/**
 * wasm-bindgen's CLI takes minutes to compile, so it is used only if it is already here.
 * @returns {Promise<Bind>}
 */
export async function ensureBinder() {
  return findBindgen(["wasm-bindgen"]) ? bindWithCli : compileBinder();
}
