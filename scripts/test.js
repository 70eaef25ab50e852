import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildAll, setUp } from "./lib/release.js";
import { ROOT, run, say } from "./lib/shell.js";
import { ensureWasmPack } from "./lib/toolchain.js";

setUp();
ensureWasmPack();
await buildAll();

say("Testing the crate");
run("cargo", ["test", "--locked"]);

say("Testing the package and the site");
const files = readdirSync(join(ROOT, "tests"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.js"))
  .map((name) => join("tests", name));
run("node", ["--test", "--test-concurrency=2", "--test-reporter=spec", ...files.sort()]);
