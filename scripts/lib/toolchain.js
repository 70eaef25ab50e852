// Finds or installs the tools, without root. Rust's go in a per-user cache outside the checkout.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ROOT, changedAt, output, putOnPath, run, say, stop } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = ["rust=1.96.0", `rust-std-${TARGET}=1.96.0`];

const HOME_CACHE =
  process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache");
const CACHE = process.env.GAME_2048_CACHE ?? join(HOME_CACHE, "game-2048");
const NPM_PROGRAMS = join(ROOT, "node_modules", ".bin");

/** The tool must be of the same version as the crate. */
const [, BINDGEN = ""] =
  /"wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync(join(ROOT, "Cargo.lock"), "utf8")) ?? [];

/** What has been put on this process's PATH. */
export const toolFolders = [NPM_PROGRAMS];

/**
 * Takes a tool from PATH, or else from the cache, or else from the first installer that works.
 * @param {string} name
 * @param {() => boolean} works
 * @param {((folder: string) => Promise<void>)[]} installers
 */
async function ensure(name, works, ...installers) {
  if (works()) return;
  const folder = join(CACHE, name);
  const programs = [join(folder, "bin"), join(folder, "Library", "bin")];
  putOnPath(programs);
  for (const install of installers) {
    if (works()) break;
    say(`Installing ${name}`);
    await install(folder).catch(() => {});
  }
  if (!works()) stop(`Could not install ${name}. See "Tools" in docs/building.md.`);
  toolFolders.unshift(...programs.filter(existsSync));
}

export const conda = () =>
  ["micromamba", "mamba", "conda"].find((name) => output(name, ["--version"]));

/** @param {string[]} packages */
const fromConda = (packages) => (/** @type {string} */ folder) => {
  const flags = ["-y", "-q", "--override-channels", "-c", "conda-forge"];
  return run(conda() ?? "conda", ["create", ...flags, "-p", folder, ...packages]);
};

/** @param {string[]} args These run for seconds, so they are not worth optimising. */
const fromCargo = (args) => (/** @type {string} */ folder) =>
  run("cargo", ["install", "--debug", "--force", "--root", folder, ...args]);

/** @param {string} name */
const isBindgen = (name) => () => output(name, ["--version"]).endsWith(` ${BINDGEN}`);

export const ensureRust = () =>
  ensure(
    "rust",
    () => existsSync(output("rustc", ["--print", "target-libdir", "--target", TARGET])),
    () => run("rustup", ["target", "add", TARGET]),
    fromConda(CONDA_RUST),
  );

/** wasm-bindgen's own command takes minutes to compile, so scripts/binder stands in for it. */
export const ensureBindgen = () =>
  ensure(
    `wasm-bindgen-${BINDGEN}`,
    isBindgen("wasm-bindgen"),
    fromCargo(["--locked", "--path", join(ROOT, "scripts", "binder")]),
  );

/**
 * `wasm-pack test` needs that whole command, and cannot download it everywhere. Its lockfile names
 * crates that can no longer be resolved, and only a remote WebDriver needs its default feature.
 */
export const ensureTestRunner = () =>
  ensure(
    `wasm-bindgen-${BINDGEN}`,
    isBindgen("wasm-bindgen-test-runner"),
    fromCargo(["wasm-bindgen-cli", "--version", BINDGEN, "--no-default-features"]),
  );

export const ensureWasmPack = () =>
  ensure(
    "wasm-pack",
    () => output("wasm-pack", ["--version"]) !== "",
    fromConda(["wasm-pack"]),
    fromCargo(["wasm-pack"]),
  );

export const ensureActionlint = () =>
  ensure("actionlint", () => output("actionlint", ["--version"]) !== "", fromConda(["actionlint"]));

/** Installs the npm packages, unless that has been done since the lockfile changed. */
export async function ensurePackages() {
  putOnPath([NPM_PROGRAMS]);
  const installed = changedAt(join(ROOT, "node_modules", ".package-lock.json"));
  if (installed >= changedAt(join(ROOT, "package-lock.json"))) return;
  say("Installing npm packages");
  // On a Node that Vite does not take, npm would leave out its native code without a word.
  if (!process.features.require_module) stop("The build needs Node 20.19, or 22.12 or later.");
  const flags = ["--include=dev", "--ignore-scripts", "--loglevel=error"];
  // `npm pack` passes its own flags down.
  await run("npm", ["ci", ...flags, "--dry-run=false", "--json=false"]);
}
