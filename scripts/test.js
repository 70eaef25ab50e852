// `npm test`, and with `--release` the slower tests of `npm run test:release`.
// `--no-build` tests lib/ and dist/ as they are.
import { readdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { run as runFiles } from "node:test";
import { spec } from "node:test/reporters";
import { parseArgs } from "node:util";
import { buildAll, setUp } from "./lib/release.js";
import { ROOT, run, say, which } from "./lib/shell.js";
import { ensureTestRunner, ensureWasmPack } from "./lib/toolchain.js";
import { ensureTools } from "./lib/wasm.js";

const { values: flags } = parseArgs({
  options: { release: { type: "boolean" }, "no-build": { type: "boolean" } },
});

/** @param {string[]} args */
const cargoTest = (...args) => run("cargo", ["test", "--locked", "--features", "coach", ...args]);

async function testWasm() {
  say("Testing the crate's wasm in Node");
  run("wasm-pack", ["test", "--node", "--locked"]);

  // Imported late: it needs the npm packages.
  const { CHROMIUM, NO_CHROMIUM, skipWithout } = await import("../tests/support/browsers.js");
  const missing =
    NO_CHROMIUM || skipWithout(which("chromedriver"), "chromedriver is missing: put it on PATH");
  if (missing) return say(`Skipped \`wasm-pack test --headless --chrome\`. ${missing}`);

  say("Testing the crate's wasm in Chromium");
  // The same browser as the other tests use, wherever it is.
  const settings = join(ROOT, "target", "webdriver.json");
  writeFileSync(settings, JSON.stringify({ "goog:chromeOptions": { binary: CHROMIUM } }));
  process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON = settings;
  run("wasm-pack", ["test", "--headless", "--chrome", "--locked"]);
}

/** @param {string[]} folders Their files start in this order, so the longest should come first. */
function testInNode(...folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(ROOT, "tests", folder))
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join(ROOT, "tests", folder, name)),
  );
  // One more than there are cores, since a browser test spends some of its time waiting.
  runFiles({ files, concurrency: availableParallelism() + 1 })
    .on("test:fail", () => (process.exitCode = 1))
    .compose(new spec())
    .pipe(process.stdout);
}

setUp();
ensureWasmPack();
ensureTestRunner();
await ensureTools();
if (!flags["no-build"]) await buildAll();

if (flags.release) {
  say("Running the long simulation");
  process.env.SIMULATION_SEEDS ??= "1000";
  cargoTest("--lib", "no_game_is_lost");
  say("Testing other browsers, bundlers, build tools and upgrades");
  testInNode("release");
} else {
  say("Testing the crate");
  cargoTest();
  await testWasm();
  say("Testing the package and the site");
  testInNode("screens", "browser", "package");
}
