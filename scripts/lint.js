import { ensurePackages } from "./lib/packages.js";
import { buildPackage, setUp } from "./lib/release.js";
import { run, say } from "./lib/shell.js";
import { TARGET } from "./lib/toolchain.js";
import { MODULES, ONE_MODULE_FLAGS } from "./lib/wasm.js";

setUp();
// The type check reads the types that the build writes.
if (process.argv.includes("--no-build")) await ensurePackages();
else await buildPackage();

/**
 * @param {string[]} flags
 * @returns {[string, ...string[]]}
 */
const clippy = (...flags) => ["cargo", "clippy", ...flags, "--", "-D", "warnings"];

/**
 * @param {{ feature: string }} module
 * @returns {[string, ...string[]]}
 */
const clippyOfModule = ({ feature }) => [
  ...clippy("--target", TARGET, "--no-default-features", "--features", feature),
  ...ONE_MODULE_FLAGS,
];

const SOURCE = ["www/**/*.{ts,tsx}", "scripts/**/*.js"];

/** @type {[string, ...string[]][]} */
const checks = [
  ["cargo", "fmt", "--check"],
  ["cargo", "fmt", "--check", "--manifest-path", "scripts/binder/Cargo.toml"],
  ["cargo", "fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"],
  clippy("--all-targets", "--features", "coach"),
  clippy("--target", TARGET, "--all-targets"),
  ...MODULES.map(clippyOfModule),
  ["prettier", "--check", "."],
  ["eslint", "--max-warnings=0", "."],
  ["node", "scripts/check-styles.js"],
  // Imports of types and dynamic imports count too.
  ["dpdm", "--no-tree", "--no-warning", "--no-progress", "--exit-code", "circular:1", ...SOURCE],
  ["tsc", "--strict"],
  ["tsc", "--strict", "-p", "www/site/service-worker"],
  ["tsc", "--strict", "-p", "scripts"],
];
for (const [name, ...args] of checks) {
  say([name, ...args].join(" "));
  run(name, args);
}
