// npm runs this to pack the package or to install it from git, and also on a plain
// `npm install` in the checkout, which needs no build.
import { resolve } from "node:path";
import { ROOT, run, stop } from "./lib/shell.js";

const { INIT_CWD = ROOT, npm_command = "" } = process.env;
const isLocalInstall =
  ["install", "ci"].includes(npm_command) && resolve(INIT_CWD) === resolve(ROOT);
// npm 10 runs this even under `--ignore-scripts`.
if (!isLocalInstall && process.env.npm_config_ignore_scripts !== "true")
  await run("node", ["scripts/build.js", "--no-site"]).catch(stop);
