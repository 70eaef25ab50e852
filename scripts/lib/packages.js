import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, putOnPath, runAsync, say, stop } from "./shell.js";

/** @param {string} path */
function readJson(path) {
  return existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), "utf8")) : {};
}

/**
 * Vite's own range. On any other Node, npm leaves out its native code without a word.
 * @param {string} version
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

export function checkNode() {
  if (isSupportedNode(process.versions.node)) return;
  stop(
    `This is Node ${process.versions.node}. The build needs 20.19 or a later 20, or 22.12 or later. Install one from nodejs.org.`,
  );
}

/** Installs the npm packages, unless the locked versions are already there. */
export async function ensurePackages() {
  const locked = readJson("package-lock.json").packages;
  const isInstalled = Object.keys(readJson("package.json").devDependencies).every(
    (name) =>
      readJson(`node_modules/${name}/package.json`).version ===
      locked[`node_modules/${name}`].version,
  );
  if (!isInstalled) {
    say("Installing npm packages");
    // No package needs its install script. The last two flags undo what `npm pack` passes down.
    const flags = [
      "--include=dev",
      "--ignore-scripts",
      "--loglevel=error",
      "--dry-run=false",
      "--json=false",
    ];
    await runAsync("npm", ["ci", ...flags]).catch(() =>
      stop("Could not install the npm packages. Run: npm ci"),
    );
  }
  putOnPath([join(ROOT, "node_modules", ".bin")]);
}
