import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkBudget, neededFirst } from "./budget.js";
import { serviceWorkerConstants } from "./offline.js";
import { checkNode } from "./packages.js";
import { ROOT, runAsync, say, stopWith } from "./shell.js";
import { ensureRust } from "./toolchain.js";
import { languages, lazyConfig, packageConfig, scriptConfig, siteConfig } from "./vite.js";
import { buildWasm } from "./wasm.js";

/** The builds install the other tools themselves, while Rust compiles. */
export function setUp() {
  checkNode();
  ensureRust();
}

/** @param {import("vite").InlineConfig} config */
async function build(config) {
  // Imported late: on a fresh clone, it has only just been installed.
  return (await import("vite")).build(config);
}

async function buildTypes() {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly"];
  await runAsync("tsc", [...flags, "--outDir", "lib/types"]).catch(stopWith);
  for (const folder of ["embed", "site", "wasm"])
    rmSync(join(ROOT, "lib", "types", folder), { recursive: true, force: true });
}

/** @returns {Promise<string[]>} The files that the light entry needs before its first tile. */
async function buildScripts() {
  const weights = readFileSync(join(ROOT, "www", "coach", "weights.bin"), "base64");
  await build(packageConfig("www/element/index.ts", "game-2048"));
  await build(packageConfig("www/engine/index.ts", "engine"));
  for (const tag of languages())
    await build(packageConfig(`www/locales/${tag}.ts`, `locales/${tag}`));
  writeFileSync(join(ROOT, "lib", "coach-weights.js"), `export default "${weights}";\n`);
  writeFileSync(join(ROOT, "lib", "types-only.js"), "export {};\n");
  return neededFirst(await build(lazyConfig()));
}

/**
 * Builds lib/.
 * @param {{ types?: boolean }} [options] Serving needs no type declarations.
 */
export async function buildPackage({ types = true } = {}) {
  await buildWasm();
  say("Building the package in lib/");
  rmSync(join(ROOT, "lib"), { recursive: true, force: true });
  const [, lazyFiles] = await Promise.all([types && buildTypes(), buildScripts()]);
  return lazyFiles;
}

async function buildEmbed() {
  const embed = join(ROOT, "dist", "embed");
  const leftOut = ["engine.js", "types", "types-only.js"].map((name) => join(ROOT, "lib", name));
  cpSync(join(ROOT, "lib"), embed, { recursive: true, filter: (path) => !leftOut.includes(path) });
  copyFileSync(join(ROOT, "www", "embed", "index.html"), join(embed, "index.html"));
  await build(scriptConfig("www/embed/main.ts", "embed/embed"));
}

/**
 * Builds lib/, then dist/.
 * @param {{ types?: boolean }} [options]
 */
export async function buildAll(options) {
  const lazyFiles = await buildPackage(options);
  say("Building the site in dist/");
  const site = ["index.html", ...neededFirst(await build(siteConfig()))];
  await buildEmbed();
  await build(scriptConfig("www/site/service-worker/index.ts", "sw", serviceWorkerConstants()));
  // Last, so that a build that is too large can still be looked at.
  checkBudget({ site, embed: lazyFiles.map((name) => `embed/${name}`) });
}
