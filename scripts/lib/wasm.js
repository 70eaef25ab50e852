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

const MODULES = [
  { name: "board", feature: "board", profile: "release", level: "-Oz" },
  { name: "engine", feature: "engine", profile: "release", level: "-Oz" },
  { name: "coach", feature: "coach-wasm", profile: "fast", level: "-O3" },
];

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
async function buildModule({ name, feature, profile, level }, tools) {
  const stamp = join(WEB, `${name}.stamp`);
  if (isUpToDate(stamp)) return;
  rmSync(stamp, { force: true });
  say(`Building the ${name}'s wasm`);
  const features = ["--no-default-features", "--features", feature];
  const compiled = await compile(profile, ["--locked", ...features, ...hideHome()]);
  await tools;
  // www/wasm/ hands the glue its wasm. With a default path, a bundler would copy the file as well.
  await bind(compiled, WEB, ["--out-name", name, "--omit-default-module-path"]);
  const wasm = join(WEB, `${name}_bg.wasm`);
  await runAsync("wasm-opt", [wasm, "-o", wasm, level, "--strip-debug", "--strip-producers"]);
  writeStamp(stamp, [...sourcesOf(compiled), ...SETTINGS]);
}

/** Installs the npm packages and wasm-bindgen, at once. */
export const ensureTools = () => Promise.all([ensureBindgen(), ensurePackages()]);

/** Rust compiles while the tools are still being installed. */
export async function buildWasm() {
  const tools = ensureTools();
  // A profile has one output file, so its modules take turns.
  const builds = ["release", "fast"].map(async (profile) => {
    for (const module of MODULES) if (module.profile === profile) await buildModule(module, tools);
  });
  await Promise.all([tools, ...builds]).catch(stopWith);
}
