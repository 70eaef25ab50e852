// Builds each wasm module into target/web/: cargo, then wasm-bindgen, then wasm-opt.
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ensureBindgen } from "./binder.js";
import { ensurePackages } from "./packages.js";
import { ROOT, output, runAsync, say, stopWith } from "./shell.js";
import { isUpToDate, sourcesOf, writeStamp } from "./stamp.js";
import { TARGET } from "./toolchain.js";

export const WEB = join(ROOT, "target", "web");

/** `level` is what the compiler and wasm-opt aim for: "z" is size, and "3" is speed. */
export const MODULES = [
  { name: "board", feature: "board", level: "z" },
  { name: "library", feature: "library", level: "z" },
  { name: "engine", feature: "engine", level: "z" },
  { name: "coach", feature: "coach-wasm", level: "3" },
];

/** One module uses only part of the crate. Dead code is found by the linter, with every feature on. */
export const ONE_MODULE_FLAGS = ["-Adead_code", "-Aunused_imports"];

/** Beside its Rust, a module is built from these. */
const SETTINGS = [
  join(ROOT, "Cargo.toml"),
  join(ROOT, "Cargo.lock"),
  fileURLToPath(import.meta.url),
];

/**
 * @param {string} profile
 * @param {string[]} [flags]
 * @returns {Promise<string>} The compiled file.
 */
export async function compile(profile, flags = []) {
  // Cargo skips link-time optimisation while it also builds the crate's `rlib`.
  const build = ["rustc", "--lib", "--crate-type", "cdylib", "--target", TARGET];
  await runAsync("cargo", [...build, "--profile", profile, ...flags]);
  const { target_directory } = JSON.parse(
    output("cargo", ["metadata", "--no-deps", "--format-version=1"]),
  );
  return join(target_directory, TARGET, profile === "dev" ? "debug" : profile, "game2048.wasm");
}

/**
 * Writes a compiled file's JavaScript glue, and the wasm that goes with it.
 * @param {string} wasm
 * @param {string} folder
 * @param {string[]} [flags]
 */
export const bind = (wasm, folder, flags = []) =>
  runAsync("wasm-bindgen", [wasm, "--target", "web", "--out-dir", folder, ...flags]);

/** Panic messages name source files. They should not name the builder's home folder. */
function hideHome() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const flags = [`--remap-path-prefix=${sources}=`];
  return ["--config", `target.${TARGET}.rustflags=${JSON.stringify(flags)}`];
}

/**
 * @param {(typeof MODULES)[number]} module
 * @param {Promise<unknown>} tools
 */
async function buildModule({ name, feature, level }, tools) {
  const stamp = join(WEB, `${name}.stamp`);
  if (isUpToDate(stamp)) return;
  rmSync(stamp, { force: true });
  say(`Building the ${name}'s wasm`);
  const features = ["--no-default-features", "--features", feature];
  // The level is for this crate alone, so the modules share their compiled dependencies.
  const rustc = ["--", `-Copt-level=${level}`, ...ONE_MODULE_FLAGS];
  const compiled = await compile("release", ["--locked", ...features, ...hideHome(), ...rustc]);
  await tools;
  // www/wasm/ hands the glue its wasm. With a default path, a bundler would copy the file as well.
  await bind(compiled, WEB, ["--out-name", name, "--omit-default-module-path"]);
  const wasm = join(WEB, `${name}_bg.wasm`);
  // By name, like functions lie together, and so compress better.
  const passes = [`-O${level}`, "--reorder-functions-by-name"];
  const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
  await runAsync("wasm-opt", [wasm, "-o", wasm, ...passes, ...strip]);
  writeStamp(stamp, [...sourcesOf(compiled), ...SETTINGS]);
}

/** Installs the npm packages and wasm-bindgen, at once. */
export const ensureTools = () => Promise.all([ensureBindgen(), ensurePackages()]);

/** Rust compiles while the tools are still being installed. */
export async function buildWasm() {
  const tools = ensureTools();
  tools.catch(stopWith);
  // Cargo writes each to the same file, so they take turns.
  for (const module of MODULES) await buildModule(module, tools).catch(stopWith);
  await tools;
}
