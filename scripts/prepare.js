// npm runs this to pack the package or to install it from git, and also on a plain
// `npm install` in the checkout, which needs no build.
import { resolve } from "node:path";
import { removePrepareScript } from "./lib/packed-json.js";
import { buildPackage, setUp } from "./lib/release.js";
import { ROOT } from "./lib/shell.js";

const { INIT_CWD = ROOT, npm_command = "" } = process.env;
const isLocalInstall =
  ["install", "ci"].includes(npm_command) && resolve(INIT_CWD) === resolve(ROOT);
// The tests pack the build that they are testing.
if (!isLocalInstall && !process.env.GAME_2048_BUILT) {
  setUp();
  await buildPackage();
}
// Under `--ignore-scripts`, npm 10 runs this script but not `postpack`, which undoes the removal.
if (npm_command === "pack" && process.env.npm_config_ignore_scripts !== "true")
  removePrepareScript();
