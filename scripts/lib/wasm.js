// Builds the wasm modules: cargo, then wasm-bindgen, then wasm-opt.
import { renameSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT, changedAt, output, run, stop } from "./shell.js";
import { TARGET, ensureBindgen, ensurePackages, ensureRust } from "./toolchain.js";

/** @typedef {"release" | "dev"} Profile */

const SMALL_MODULES = ["starter", "board", "mini", "library", "site", "engine"];

/** @param {Profile} profile */
export const wasmFolder = (profile) =>
  resolve(ROOT, "target", profile === "dev" ? "web-dev" : "web");

/**
 * @param {Profile} profile
 * @param {string[]} names
 * @param {string[]} [flags]
 */
function compile(profile, names, flags = []) {
  // Panic messages name source files. They should not name the builder's home folder.
  const remaps = [
    join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src"),
    // With `rust-src` installed, the standard library's files are named from here.
    join(output("rustc", ["--print", "sysroot"]), "lib", "rustlib", "src"),
  ].map((folder) => `--remap-path-prefix=${folder}=`);
  const rustflags = `target.${TARGET}.rustflags=${JSON.stringify(remaps)}`;
  const packages = names.map((name) => `--package=game2048-${name}-wasm`);
  const build = ["build", "--locked", "--target", TARGET, "--profile", profile];
  return run("cargo", [...build, "--config", rustflags, ...packages, ...flags]);
}

/**
 * Writes a module's JavaScript glue and its wasm, unless cargo found nothing to do.
 * @param {Profile} profile
 * @param {string} name
 */
async function bind(profile, name) {
  const metadata = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version=1"]));
  const built = join(metadata.target_directory, TARGET, profile === "dev" ? "debug" : profile);
  const compiled = join(built, `game2048_${name}_wasm.wasm`);
  const finished = join(wasmFolder(profile), `${name}.wasm`);
  if (changedAt(finished) > changedAt(compiled)) return;

  // www/wasm/ hands the glue its wasm. With a default path, a bundler would copy the file as well.
  const flags = ["--target", "web", "--omit-default-module-path", "--out-name", name];
  await run("wasm-bindgen", [compiled, ...flags, "--out-dir", wasmFolder(profile)]);
  const bound = join(wasmFolder(profile), `${name}_bg.wasm`);
  if (profile === "dev") return renameSync(bound, finished);
  // A second run finds more. By name, like functions lie together, and so compress better than merged ones.
  const small = ["--low-memory-unused", "--skip-pass=merge-similar-functions", "-Oz", "-Oz"];
  const passes = [
    ...(SMALL_MODULES.includes(name) ? small : ["-O3"]),
    "--reorder-functions-by-name",
  ];
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  await run("wasm-opt", [bound, "-o", finished, ...passes, ...strip]);
}

/** @param {Profile} profile Rust compiles while the other tools are still being installed. */
export async function buildWasm(profile) {
  await ensureRust();
  const tools = Promise.all([ensureBindgen(), ensurePackages()]).catch(stop);
  await compile(profile, SMALL_MODULES);
  const speed = ["--config", "crates/coach-wasm/speed.toml"];
  await Promise.all([
    ...SMALL_MODULES.map((name) => tools.then(() => bind(profile, name))),
    Promise.all([tools, compile(profile, ["coach"], speed)]).then(() => bind(profile, "coach")),
  ]);
}
