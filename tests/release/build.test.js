import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NO_DEFAULT_PATH, bindWithCli, compileBinder } from "../../scripts/lib/binder.js";
import { isSupportedNode } from "../../scripts/lib/packages.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { TARGET } from "../../scripts/lib/toolchain.js";
import { scratchFolder } from "../support/processes.js";

const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");

test("the build takes the versions of Node that Vite does", () => {
  const taken = ["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"];
  const refused = ["18.20.4", "20.18.3", "21.7.3", "22.11.0"];
  assert.deepEqual([...refused, ...taken].filter(isSupportedNode), taken);
  const range = (folder) => JSON.parse(readFileSync(join(folder, "package.json"))).engines.node;
  assert.equal(range(ROOT), range(join(ROOT, "node_modules", "vite")).replaceAll(/\.0\b/g, ""));
});

test("the binder writes what wasm-bindgen does", { timeout: 600_000 }, async () => {
  const target = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
  // A copy, since another test may be building there.
  const wasm = join(scratchFolder(), "game2048.wasm");
  copyFileSync(join(target, TARGET, "fast", "game2048.wasm"), wasm);
  async function filesFrom(bind, flags) {
    const folder = scratchFolder();
    await bind(wasm, folder, flags);
    return readdirSync(folder).map((name) => [name, digest(readFileSync(join(folder, name)))]);
  }
  const binder = await compileBinder();
  for (const flags of [[], [NO_DEFAULT_PATH]]) {
    const expected = await filesFrom(bindWithCli, flags);
    assert.equal(expected.length, 4);
    assert.deepEqual(await filesFrom(binder, flags), expected);
  }
});
