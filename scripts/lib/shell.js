// Running other programs, the same way on Linux, macOS and Windows. A fresh clone has no packages yet.
import { spawn, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const IS_WINDOWS = process.platform === "win32";

/** @param {string} message Progress goes to stderr, so `npm pack --json` stays readable. */
export const say = (message) => console.error(`» ${message}`);

/**
 * For a program that has already said what went wrong, where a stack would bury that.
 * @param {string | Error} reason
 * @returns {never}
 */
export function stop(reason) {
  console.error(typeof reason === "string" ? reason : reason.message);
  process.exit(1);
}

/**
 * Runs a program in view. If it fails, the error's cause is what it printed.
 * @param {string} name
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function run(name, args) {
  // Windows runs npm's programs, which are batch files, only through its shell.
  const words = IS_WINDOWS ? args.map((word) => JSON.stringify(word)) : args;
  const child = spawn(name, words, { cwd: ROOT, shell: IS_WINDOWS, stdio: ["ignore", 2, "pipe"] });
  let printed = "";
  child.stderr?.on("data", (text) => (printed += text)).pipe(process.stderr);
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => {
      if (status === 0) resolve();
      else reject(new Error(`Failed: ${name} ${args.join(" ")}`, { cause: printed }));
    });
  });
}

/**
 * @param {string} name
 * @param {string[]} args
 * @returns {string} What the program printed, or nothing if it failed or is missing.
 */
export function output(name, args) {
  const { status, stdout } = spawnSync(name, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** @param {string} path A file that is missing is older than any. */
export const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string[]} folders */
export function putOnPath(folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}
