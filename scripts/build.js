// Builds the package in lib/ and the site in dist/. `--no-site` and `--no-types` leave those out.
import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { run, say, stop } from "./lib/shell.js";
import { buildWasm } from "./lib/wasm.js";

/**
 * @param {string} configFile
 * @param {string[]} modes
 */
async function vite(configFile, ...modes) {
  // Imported late: on a fresh clone, it has only just been installed.
  const { build } = await import("vite");
  for (const mode of modes) await build({ configFile, mode, logLevel: "warn" });
}

async function buildTypes() {
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--stripInternal"];
  await run("tsc", [...flags, "--outDir", "lib/types"]);
  for (const folder of ["embed", "site", "wasm"])
    rmSync(`lib/types/${folder}`, { recursive: true });
  await run("cem", ["analyze", "--quiet"]);
}

/** A page on disk may load no module, so the script goes inside. */
function buildOnePage() {
  const script = `<script type="module">${readFileSync("lib/mini.js", "utf8")}</script>`;
  const page = readFileSync("www/embed/2048.html", "utf8");
  writeFileSync(
    "dist/2048.html",
    page.replace(/<!--.*<\/script>/s, () => script),
  );
}

async function buildScripts() {
  await vite("vite.package.config.ts", "element", "lazy", "mini", "engine", "languages");
  const weights = readFileSync("crates/coach/weights.bin", "base64");
  writeFileSync("lib/coach-weights.js", `export default "${weights}";\n`);
  writeFileSync("lib/types-only.js", "export {};\n");
  if (process.argv.includes("--no-site")) return;

  await vite("vite.config.ts", "production");
  // dist/embed/ is the package's element, and a page for an iframe.
  for (const name of ["game-2048.js", "mini.js", "lazy.js", "lazy", "locales", "coach-weights.js"])
    cpSync(`lib/${name}`, `dist/embed/${name}`, { recursive: true });
  for (const name of ["index.html", "embed.css"])
    copyFileSync(`www/embed/${name}`, `dist/embed/${name}`);
  buildOnePage();
  // The service worker is last, since it lists the other files.
  await vite("vite.config.ts", "embed", "service-worker");
}

await buildWasm("release").catch(stop);
say("Bundling");
rmSync("lib", { recursive: true, force: true });
await Promise.all([
  process.argv.includes("--no-types") || buildTypes().catch(stop),
  buildScripts(),
]);
