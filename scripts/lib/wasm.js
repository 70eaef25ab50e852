// Builds the release's wasm into target/web/.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ROOT, output, run, say, stop } from "./shell.js";
import { TARGET } from "./toolchain.js";

/**
 * Gives the glue the short names that wasm-opt gave the module: 2 KB less to download.
 * @param {string} file
 * @param {string} renames What wasm-opt printed.
 */
function renameInGlue(file, renames) {
  const { imports, exports } = /** @type {Record<string, string[][]>} */ (JSON.parse(renames));
  const shortImports = new Map(imports?.map(([, long, short]) => [long, short]));
  const shortExports = new Map(exports?.map(([long, short]) => [long, short]));
  const glue = readFileSync(file, "utf8")
    .replace('"./game2048_bg.js":', "a:")
    .replace(/\b\w+(?=: function)/g, (name) => shortImports.get(name) ?? name)
    .replace(/(?<=\bwasm\.)\w+/g, (name) => shortExports.get(name) ?? name);
  writeFileSync(file, glue);
}

/**
 * @param {string} name The crate's feature, and the folder under target/web/.
 * @param {{ profile: string, optimise: string[] }} recipe
 */
function buildModule(name, { profile, optimise }) {
  say(`Building the ${name}'s wasm`);
  // Panic messages name source files. They should not name the builder's home folder.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const remap = `target.${TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${join(cargoHome, "registry", "src")}=`])}`;
  const features = ["--no-default-features", "--features", name];
  run("cargo", [
    "build",
    "--lib",
    "--locked",
    "--target",
    TARGET,
    "--profile",
    profile,
    ...features,
    "--config",
    remap,
  ]);

  const { target_directory } = JSON.parse(
    output("cargo", ["metadata", "--no-deps", "--format-version=1"]),
  );
  const compiled = join(target_directory, TARGET, profile, "game2048.wasm");
  const folder = join(ROOT, "target", "web", name);
  const stampFile = join(folder, "stamp");
  const stamp = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  const flags = ["--target", "web", "--omit-default-module-path", "--remove-producers-section"];
  run("wasm-bindgen", [compiled, "--out-dir", folder, ...flags]);
  const wasm = join(folder, "game2048_bg.wasm");
  const strip = [
    "--strip-debug",
    "--strip-target-features",
    "--minify-imports-and-exports-and-modules",
  ];
  const renames = output("wasm-opt", [wasm, "-o", wasm, ...optimise, ...strip]);
  if (!renames) stop(`wasm-opt failed on ${wasm}`);
  renameInGlue(join(folder, "game2048.js"), renames);
  writeFileSync(stampFile, stamp);
}

export function buildWasm() {
  buildModule("board", { profile: "release", optimise: ["-Oz"] });
  buildModule("engine", { profile: "fast", optimise: ["-O3"] });
}
