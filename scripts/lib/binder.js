// wasm-bindgen's CLI takes minutes to compile. Unless it is already here, scripts/binder takes
// its place and its name.
import { copyFileSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { IS_WINDOWS, ROOT, runAsync, say, stop } from "./shell.js";
import { CACHE, bindgenVersion, findBindgen } from "./toolchain.js";

const BINDER = join(ROOT, "scripts", "binder");

/** @returns {Promise<string>} The program. */
export async function compileBinder() {
  const version = bindgenVersion();
  if (bindgenVersion(BINDER) !== version) {
    stop(
      `Set both versions in scripts/binder/Cargo.toml to ${version}, then run \`cargo update\` in that folder.`,
    );
  }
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
  return join(target, "debug", IS_WINDOWS ? "wasm-bindgen.exe" : "wasm-bindgen");
}

/** Puts a `wasm-bindgen` on this process's PATH. */
export async function ensureBindgen() {
  if (findBindgen(["wasm-bindgen"])) return;
  say("Building wasm-bindgen");
  const program = await compileBinder();
  const folder = join(CACHE, `wasm-bindgen-${bindgenVersion()}`, "bin");
  mkdirSync(folder, { recursive: true });
  copyFileSync(program, join(folder, basename(program)));
  if (!findBindgen(["wasm-bindgen"])) stop(`Could not run wasm-bindgen from ${folder}.`);
}
