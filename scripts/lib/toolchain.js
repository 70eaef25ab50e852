// Finds or installs the Rust tools, without root, in a per-user cache outside the checkout.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { IS_WINDOWS, ROOT, attempt, output, putOnPath, say, stop, which } from "./shell.js";

export const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

export const CACHE =
  process.env.GAME_2048_CACHE ??
  join(
    process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"),
    "game-2048",
  );

/** The cache's folders that are in use, for whoever wants them on their own PATH. */
export const cachedFolders = /** @type {string[]} */ ([]);

/**
 * Uses a tool from the cache, if it is there.
 * @param {string} name
 * @param {() => boolean} works
 */
function useCached(name, works) {
  const folders = [
    join(CACHE, name, "bin"),
    ...(IS_WINDOWS ? [join(CACHE, name, "Library", "bin")] : []),
  ];
  const present = folders.filter((folder) => existsSync(folder));
  if (present.length === 0) return false;
  putOnPath(present);
  cachedFolders.push(...present.filter((folder) => !cachedFolders.includes(folder)));
  return works();
}

/**
 * @param {string} name
 * @param {string[]} packages
 */
function installFromConda(name, packages) {
  const conda = ["micromamba", "mamba", "conda"].find(which);
  if (!conda) return false;
  say(`Installing ${packages.join(", ")} from conda-forge`);
  const prefix = join(CACHE, name);
  rmSync(prefix, { recursive: true, force: true });
  return attempt(conda, [
    "create",
    "-y",
    "-q",
    "-p",
    prefix,
    "--override-channels",
    "-c",
    "conda-forge",
    ...packages,
  ]);
}

/**
 * @param {string} name
 * @param {string[]} args
 */
function installFromCargo(name, args) {
  say(`Compiling ${name}. This takes a few minutes, once.`);
  return attempt("cargo", ["install", ...args, "--root", join(CACHE, name)]);
}

function hasTarget() {
  const folder = output("rustc", ["--print", "target-libdir", "--target", TARGET]);
  return folder !== "" && existsSync(folder);
}

function addTarget() {
  if (!which("rustup")) return false;
  say(`Asking rustup for the ${TARGET} target`);
  return attempt("rustup", ["target", "add", TARGET]) && hasTarget();
}

/** Puts a Rust that builds wasm on this process's PATH. */
export function ensureRust() {
  const condaRust = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
  const hasRust =
    hasTarget() ||
    useCached("rust", hasTarget) ||
    addTarget() ||
    (installFromConda("rust", condaRust) && useCached("rust", hasTarget));
  if (!hasRust)
    stop(
      `Rust cannot build wasm here. Install it from rustup.rs, then run: rustup target add ${TARGET}`,
    );
}

/**
 * The tools must be of the same version as the crate.
 * @param {string} [folder] Where the Cargo.lock is.
 */
export function bindgenVersion(folder = ROOT) {
  const lock = readFileSync(join(folder, "Cargo.lock"), "utf8");
  return String(/name = "wasm-bindgen-shared"\s+version = "(.+)"/.exec(lock)?.[1]);
}

/**
 * Puts these programs of wasm-bindgen's CLI on PATH, if they are installed at the right version.
 * @param {string[]} programs
 */
export function findBindgen(programs) {
  const version = bindgenVersion();
  const works = () => programs.every((name) => output(name, ["--version"]).endsWith(` ${version}`));
  return works() || useCached(`wasm-bindgen-${version}`, works);
}

/**
 * `wasm-pack test` needs wasm-bindgen's test runner, and cannot download it everywhere.
 * This installs the whole CLI, in the binder's place.
 */
export function ensureTestRunner() {
  const programs = ["wasm-bindgen", "wasm-bindgen-test-runner"];
  if (findBindgen(programs)) return;
  const version = bindgenVersion();
  // Not `--locked`: that release's lockfile names crates that can no longer be resolved.
  // Its default feature is TLS, which only a remote WebDriver needs.
  const args = ["wasm-bindgen-cli", "--version", version, "--no-default-features", "--force"];
  if (!(installFromCargo(`wasm-bindgen-${version}`, args) && findBindgen(programs)))
    stop(`Could not install wasm-bindgen. Run: cargo install ${args.join(" ")}`);
}

/** Only the manual route and the tests need wasm-pack. */
export function ensureWasmPack() {
  const name = "wasm-pack";
  const works = () => output(name, ["--version"]) !== "";
  const install = () => installFromConda(name, [name]) || installFromCargo(name, [name]);
  if (!(works() || useCached(name, works) || (install() && useCached(name, works)))) {
    stop("Could not install wasm-pack. Run: cargo install wasm-pack");
  }
}
