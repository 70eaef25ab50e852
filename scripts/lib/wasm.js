// Builds the wasm into target/web/.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { NO_DEFAULT_PATH, ensureBinder } from "./binder.js";
import { ensurePackages } from "./packages.js";
import { ROOT, output, runAsync, say, stopWith } from "./shell.js";
import { TARGET } from "./toolchain.js";

/** Each is a feature of the crate, and a folder under target/web/. */
const MODULES = [
  // Sorted by name, like functions lie together and compress better.
  { name: "board", profile: "release", optimise: ["-Oz", "--reorder-functions-by-name"] },
  { name: "engine", profile: "fast", optimise: ["-O3"] },
];

/**
 * @param {string} profile
 * @param {string[]} [flags]
 * @returns {Promise<string>} The compiled file.
 */
export async function compile(profile, flags = []) {
  const build = ["build", "--lib", "--target", TARGET, "--profile", profile];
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
 * wasm-opt shortens the module's imports and exports, and esbuild renames those same properties
 * in the glue. Their hashes would be 2 KB of a first visit.
 * @param {string} wasm
 * @param {string} glue
 */
async function shortenNames(wasm, glue) {
  const flags = ["--minify-imports-and-exports-and-modules", "--strip-target-features"];
  const printed = output("wasm-opt", [wasm, "-o", wasm, ...flags]);
  const { imports, exports } = /** @type {Record<"imports" | "exports", string[][]>} */ (
    JSON.parse(printed)
  );
  const mangleCache = Object.fromEntries([
    ...imports.flatMap(([module, long, short]) => [
      [module, "a"],
      [long, short],
    ]),
    ...exports,
  ]);
  const { transform } = await import("esbuild");
  const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join("|")})$`);
  const { code } = await transform(readFileSync(glue), {
    mangleCache,
    mangleProps,
    mangleQuoted: true,
  });
  writeFileSync(glue, code);
}

/**
 * @param {(typeof MODULES)[number]} module
 * @param {ReturnType<typeof ensureTools>} tools
 */
async function buildModule({ name, profile, optimise }, tools) {
  say(`Building the ${name}'s wasm`);
  const features = ["--no-default-features", "--features", name];
  const compiled = await compile(profile, ["--locked", ...features, ...hideHome()]);

  const folder = join(ROOT, "target", "web", name);
  const stampFile = join(folder, "stamp");
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .update(readFileSync(new URL("binder.js", import.meta.url)))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  rmSync(stampFile, { force: true });
  const { bind } = await tools;
  await bind(compiled, folder, [NO_DEFAULT_PATH]);
  const wasm = join(folder, "game2048_bg.wasm");
  await runAsync("wasm-opt", [wasm, "-o", wasm, ...optimise, "--strip-debug"]);
  if (name === "board") await shortenNames(wasm, join(folder, "game2048.js"));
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
