import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkBudget } from "./budget.js";
import { describeBuild } from "./offline.js";
import { ensurePackages } from "./packages.js";
import { ROOT, run, say } from "./shell.js";
import { ensureRust } from "./toolchain.js";
import { packageConfig, scriptConfig, siteConfig } from "./vite.js";
import { buildWasm } from "./wasm.js";

export function setUp() {
  ensurePackages();
  ensureRust();
}

/** Builds lib/. */
export async function buildPackage() {
  buildWasm();
  say("Building the package in lib/");
  // Imported late: on a fresh clone, set-up has only just installed it.
  const { build } = await import("vite");
  rmSync(join(ROOT, "lib"), { recursive: true, force: true });
  await build(packageConfig("www/element/index.ts", "game-2048"));
  await build(packageConfig("www/engine/index.ts", "engine"));
  const weights = readFileSync(join(ROOT, "www", "coach", "weights.bin"), "base64");
  writeFileSync(join(ROOT, "lib", "coach-weights.js"), `export default "${weights}";\n`);
  run("tsc", [
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--outDir",
    "lib/types",
  ]);
  for (const folder of ["embed", "site", "wasm"])
    rmSync(join(ROOT, "lib", "types", folder), { recursive: true });
}

/** Builds lib/, then dist/. */
export async function buildAll() {
  await buildPackage();
  say("Building the site in dist/");
  const { build } = await import("vite");
  await build(siteConfig());
  checkBudget();
  await build(scriptConfig("www/embed/main.ts", "embed/embed"));
  copyFileSync(join(ROOT, "www", "embed", "index.html"), join(ROOT, "dist", "embed", "index.html"));
  for (const name of ["game-2048.js", "coach-weights.js"])
    copyFileSync(join(ROOT, "lib", name), join(ROOT, "dist", "embed", name));
  await build(
    scriptConfig("www/worker/service-worker.ts", "sw", { BUILD: JSON.stringify(describeBuild()) }),
  );
}
