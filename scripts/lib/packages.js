import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, attempt, putOnPath, say, stop } from "./shell.js";

/** @param {string} path */
function readJson(path) {
  return existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), "utf8")) : {};
}

/** Installs the npm packages, unless the locked versions are already there. */
export function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    stop("Install Node 20.19 or later from nodejs.org.");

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
    if (!attempt("npm", ["ci", ...flags])) stop("Could not install the npm packages. Run: npm ci");
  }
  putOnPath([join(ROOT, "node_modules", ".bin")]);
}
