import assert from "node:assert/strict";
import { spawn as start } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { ROOT, spawn } from "../../scripts/lib/shell.js";

/** Runs a program to its end, and gives what it printed. */
export function succeed(name, args, options = {}) {
  const { status, stdout, stderr } = spawn(name, args, { encoding: "utf8", ...options });
  assert.equal(status, 0, `${name} ${args.join(" ")}\n${stdout}\n${stderr}`);
  return stdout;
}

/** Starts a server that lives as long as the test, and gives the URL that it prints. */
export function startServer(t, name, args, cwd = ROOT) {
  const server = start(name, args, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  return new Promise((resolve, reject) => {
    server
      .on("error", reject)
      .on("exit", (code) => reject(new Error(`${name} ended with ${code}`)));
    server.stdout.on("data", (text) => {
      const port = /http:\/\/[\w.]+:(\d+)/.exec(stripVTControlCharacters(String(text)))?.[1];
      if (port) resolve(`http://127.0.0.1:${port}/`);
    });
  });
}

/** A folder outside the checkout. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "game-2048-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
