import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildAll, setUp } from "./lib/release.js";
import { ROOT, run, say, which } from "./lib/shell.js";
import { ensureTestRunner, ensureWasmPack } from "./lib/toolchain.js";

setUp();
ensureWasmPack();
ensureTestRunner();
await buildAll();

say("Testing the crate");
run("cargo", ["test", "--locked", "--features", "coach"]);

say("Testing the crate's wasm in Node");
run("wasm-pack", ["test", "--node", "--locked"]);

// Imported late: it needs the npm packages.
const { CHROMIUM, NO_CHROMIUM, skipWithout } = await import("../tests/support/browsers.js");
const missing =
  NO_CHROMIUM || skipWithout(which("chromedriver"), "chromedriver is missing: put it on PATH");
if (missing) {
  say(`Skipped \`wasm-pack test --headless --chrome\`. ${missing}`);
} else {
  say("Testing the crate's wasm in Chromium");
  // The same browser as the other tests use, wherever it is.
  const settings = join(ROOT, "target", "webdriver.json");
  writeFileSync(settings, JSON.stringify({ "goog:chromeOptions": { binary: CHROMIUM } }));
  process.env.WASM_BINDGEN_TEST_WEBDRIVER_JSON = settings;
  run("wasm-pack", ["test", "--headless", "--chrome", "--locked"]);
}

say("Testing the package and the site");
const files = readdirSync(join(ROOT, "tests"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => join("tests", name));
run("node", ["--test", "--test-concurrency=2", "--test-reporter=spec", ...files.sort()]);
