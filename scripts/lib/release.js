// The steps of a build: the wasm, the package in lib/, and the site in dist/.
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkNode } from "./packages.js";
import { ROOT, runAsync, say, stopWith } from "./shell.js";
import { ensureRust } from "./toolchain.js";
import { buildWasm } from "./wasm.js";

const LIB = join(ROOT, "lib");

/** The builds install the other tools themselves, while Rust compiles. */
export function setUp() {
  checkNode();
  ensureRust();
}

/**
 * @param {string} config
 * @param {string} mode
 */
const vite = (config, mode) =>
  runAsync("vite", ["build", "--config", config, "--mode", mode, "--logLevel", "warn"]).catch(
    stopWith,
  );

async function buildTypes() {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--stripInternal"];
  await runAsync("tsc", [...flags, "--outDir", "lib/types"]).catch(stopWith);
  for (const folder of ["embed", "site", "wasm"])
    rmSync(join(LIB, "types", folder), { recursive: true, force: true });
}

async function buildScripts() {
  for (const mode of ["element", "lazy", "engine", "languages"])
    await vite("vite.package.config.ts", mode);
  const weights = readFileSync(join(ROOT, "www", "coach", "weights.bin"), "base64");
  writeFileSync(join(LIB, "coach-weights.js"), `export default "${weights}";\n`);
  writeFileSync(join(LIB, "types-only.js"), "export {};\n");
}

/**
 * Builds lib/.
 * @param {{ types?: boolean }} [options] Serving needs no type declarations.
 */
export async function buildPackage({ types = true } = {}) {
  await buildWasm();
  say("Building the package in lib/");
  rmSync(LIB, { recursive: true, force: true });
  await Promise.all([types && buildTypes(), buildScripts()]);
  if (!types) return;
  // Imported late: it needs the npm packages.
  const { writeCustomElements } = await import("./custom-elements.js");
  writeCustomElements();
}

/** dist/embed/ is the package's element, and a page for an iframe. */
async function buildEmbed() {
  const embed = join(ROOT, "dist", "embed");
  const leftOut = ["custom-elements.json", "engine.js", "types", "types-only.js"].map((name) =>
    join(LIB, name),
  );
  cpSync(LIB, embed, { recursive: true, filter: (path) => !leftOut.includes(path) });
  copyFileSync(join(ROOT, "www", "embed", "index.html"), join(embed, "index.html"));
  await vite("vite.config.ts", "embed");
}

/**
 * Builds lib/, then dist/.
 * @param {{ types?: boolean }} [options]
 */
export async function buildAll(options) {
  await buildPackage(options);
  say("Building the site in dist/");
  await vite("vite.config.ts", "production");
  await buildEmbed();
  // Last, since it lists the other files.
  await vite("vite.config.ts", "service-worker");
}
