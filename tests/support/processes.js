import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./paths.js";

/** Runs a program to its end, and gives its `status`, `stdout` and `stderr`. */
export function run(name, args, options) {
  const settings = { cwd: ROOT, encoding: "utf8", ...options };
  // On Windows npm is a batch file, which only a shell can run.
  if (name === "npm" && process.platform === "win32")
    return spawnSync(`npm ${args.map((word) => `"${word}"`).join(" ")}`, {
      ...settings,
      shell: true,
    });
  return spawnSync(name === "node" ? process.execPath : name, args, settings);
}

/** Runs a program that must succeed, and gives what it printed. */
export function succeed(name, args, options) {
  const { status, stdout, stderr } = run(name, args, options);
  assert.equal(status, 0, `${name} ${args.join(" ")}\n${stdout}\n${stderr}`);
  return stdout;
}

/** A folder outside the checkout. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "game-2048-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
