import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { compileBinder } from "../../scripts/lib/binder.js";
import { isSupportedNode } from "../../scripts/lib/packages.js";
import { ROOT, spawn } from "../../scripts/lib/shell.js";
import { isUpToDate, writeStamp } from "../../scripts/lib/stamp.js";
import { TARGET, ensureTestRunner } from "../../scripts/lib/toolchain.js";
import { scratchFolder, succeed } from "../support/processes.js";

const LONG = { timeout: 600_000 };

const digest = (bytes) => createHash("sha256").update(bytes).digest("hex");

test("the build takes the versions of Node that Vite does", () => {
  const taken = ["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"];
  const refused = ["18.20.4", "20.18.3", "21.7.3", "22.11.0"];
  assert.deepEqual([...refused, ...taken].filter(isSupportedNode), taken);
  const range = (folder) => JSON.parse(readFileSync(join(folder, "package.json"))).engines.node;
  assert.equal(range(ROOT), range(join(ROOT, "node_modules", "vite")).replaceAll(/\.0\b/g, ""));
});

test("the binder writes what wasm-bindgen does, and refuses what it cannot", LONG, async () => {
  // This puts the whole CLI on PATH.
  ensureTestRunner();
  const target = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
  // A copy, since another test may be building there.
  const wasm = join(scratchFolder(), "game2048.wasm");
  copyFileSync(join(target, TARGET, "release", "game2048.wasm"), wasm);
  function filesFrom(program, flags) {
    const folder = scratchFolder();
    succeed(program, [wasm, "--out-dir", folder, ...flags.split(" ")]);
    return readdirSync(folder).map((name) => [name, digest(readFileSync(join(folder, name)))]);
  }
  const binder = await compileBinder();
  // The build's flags, then wasm-pack's.
  for (const flags of [
    "--target web --out-name board --omit-default-module-path",
    "--typescript --target bundler",
  ]) {
    const expected = filesFrom("wasm-bindgen", flags);
    assert.ok(expected.length >= 4);
    assert.deepEqual(filesFrom(binder, flags), expected);
  }
  const { status, stderr } = spawn(binder, [wasm, "--out-dir", scratchFolder(), "--weak-refs"], {
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /--weak-refs.*npm run setup -- --tests/);
});

test("the binder compiles no TLS stack", () => {
  const lock = readFileSync(join(ROOT, "scripts", "binder", "Cargo.lock"), "utf8");
  assert.doesNotMatch(lock, /name = "(.*tls.*|openssl.*|ring)"/);
});

test("a module is rebuilt when a source changes, and only then", () => {
  const folder = scratchFolder();
  const [stamp, source] = ["stamp", "lib.rs"].map((name) => join(folder, name));
  assert.equal(isUpToDate(stamp), false);
  writeFileSync(source, "one");
  writeStamp(stamp, [source]);
  writeFileSync(source, "one");
  assert.equal(isUpToDate(stamp), true);
  writeFileSync(source, "two");
  assert.equal(isUpToDate(stamp), false);
});
