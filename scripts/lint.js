import { buildPackage, setUp } from "./lib/release.js";
import { run, say } from "./lib/shell.js";
import { TARGET } from "./lib/toolchain.js";

setUp();
// The type check reads the types that the build writes.
await buildPackage();

/** @type {[string, ...string[]][]} */
const checks = [
  ["cargo", "fmt", "--check"],
  ["cargo", "clippy", "--all-targets", "--", "-D", "warnings"],
  ["cargo", "clippy", "--target", TARGET, "--", "-D", "warnings"],
  ["prettier", "--check", "."],
  ["eslint", "--max-warnings=0", "."],
  ["tsc", "--strict"],
  ["tsc", "--strict", "-p", "www/site/service-worker"],
  ["tsc", "--strict", "-p", "scripts"],
];
for (const [name, ...args] of checks) {
  say([name, ...args].join(" "));
  run(name, args);
}
