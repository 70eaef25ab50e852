// Builds the wasm into target/web/.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { NO_DEFAULT_PATH, ensureBinder } from "./binder.js";
import { ensurePackages } from "./packages.js";
import { ROOT, output, runAsync, say, stopWith } from "./shell.js";
import { SMALL_RUSTC_FLAGS, shrink } from "./shrink.js";
import { TARGET } from "./toolchain.js";

/** Each is a feature of the crate, and a folder under target/web/. */
const MODULES = [
  { name: "board", profile: "release", rustc: SMALL_RUSTC_FLAGS, optimise: shrink },
  { name: "engine", profile: "fast", rustc: [], optimise: speedUp },
];

/** @param {string} wasm */
function speedUp(wasm) {
  return runAsync("wasm-opt", [wasm, "-o", wasm, "-O3", "--strip-debug"]);
}

/**
 * @param {string} profile
 * @param {string[]} [flags]
 * @returns {Promise<string>} The compiled file.
 */
export async function compile(profile, flags = []) {
  const build = ["rustc", "--lib", "--target", TARGET, "--profile", profile];
  await runAsync("cargo", [...build, ...flags]);
  const { target_directory } = JSON.parse(
    output("cargo", ["metadata", "--no-deps", "--format-version=1"]),
  );
  return join(target_directory, TARGET, profile === "dev" ? "debug" : profile, "game2048.wasm");
}

/** Panic messages name source files. They should not name the builder's home folder. */
function hideHome() {
  const sources = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const flags = [`--remap-path-prefix=${sources}=`];
  return ["--config", `target.${TARGET}.rustflags=${JSON.stringify(flags)}`];
}

/**
 * @param {(typeof MODULES)[number]} module
 * @param {ReturnType<typeof ensureTools>} tools
 */
async function buildModule({ name, profile, rustc, optimise }, tools) {
  say(`Building the ${name}'s wasm`);
  const features = ["--no-default-features", "--features", name];
  const compiled = await compile(profile, ["--locked", ...features, ...hideHome(), "--", ...rustc]);

  const folder = join(ROOT, "target", "web", name);
  const stampFile = join(folder, "stamp");
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .update(readFileSync(new URL("binder.js", import.meta.url)))
    .update(readFileSync(new URL("shrink.js", import.meta.url)))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  rmSync(stampFile, { force: true });
  const { bind } = await tools;
  await bind(compiled, folder, [NO_DEFAULT_PATH]);
  await optimise(join(folder, "game2048_bg.wasm"), join(folder, "game2048.js"));
  writeFileSync(stampFile, stamp);
}

/** Installs the npm packages and the binder, at once. */
export async function ensureTools() {
  const [bind] = await Promise.all([ensureBinder(), ensurePackages()]);
  return { bind };
}

/** Builds the release's two modules. Each compiles while the tools are still being installed. */
export async function buildWasm() {
  const tools = ensureTools();
  await Promise.all([tools, ...MODULES.map((each) => buildModule(each, tools))]).catch(stopWith);
}
