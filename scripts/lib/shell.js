// Running other programs, the same way on Linux, macOS and Windows.
import { spawn as spawnAsync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const IS_WINDOWS = process.platform === "win32";

/** @param {string} message Progress goes to stderr, so `npm pack --json` stays readable. */
export function say(message) {
  console.error(`» ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} name
 * @returns {string | undefined} The program's path, if it is on PATH.
 */
export function which(name) {
  const endings = IS_WINDOWS ? [".exe", ".cmd", ".bat"] : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find(isFile);
}

/** @param {string} path */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @param {string[]} args
 */
function command(name, args) {
  const file = name === "node" ? process.execPath : (which(name) ?? name);
  // Windows runs batch files, such as npm's, only through its shell.
  if (!/\.(cmd|bat)$/.test(file)) return { file, words: args, shell: false };
  return { file: [file, ...args].map((word) => `"${word}"`).join(" "), words: [], shell: true };
}

/**
 * @param {string} name
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
export function spawn(name, args, options) {
  const { file, words, shell } = command(name, args);
  return spawnSync(file, words, { cwd: ROOT, shell, ...options });
}

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
// When one step stops the script, the steps beside it stop too.
process.on("exit", () => running.forEach((child) => child.kill()));

/**
 * Runs a program in view, beside other work. If it fails, the error holds what it printed.
 * @param {string} name
 * @param {string[]} args
 * @returns {Promise<void>}
 */
export function runAsync(name, args) {
  const { file, words, shell } = command(name, args);
  const child = spawnAsync(file, words, { cwd: ROOT, shell, stdio: ["ignore", "pipe", "pipe"] });
  running.add(child);
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      printed += text;
      process.stderr.write(text);
    });
  }
  return new Promise((resolve, reject) => {
    child.on("error", reject).on("close", (status) => {
      running.delete(child);
      if (status === 0) resolve();
      else reject(new Error(`Failed: ${name} ${args.join(" ")}`, { cause: printed }));
    });
  });
}

/**
 * For `catch`: the program has already said what went wrong, and a stack would bury that.
 * @param {Error} error
 */
export const stopWith = (error) => stop(error.message);

/**
 * Runs a program in view, and tells whether it succeeded.
 * @param {string} name
 * @param {string[]} args
 */
export function attempt(name, args) {
  return spawn(name, args, { stdio: ["ignore", 2, 2] }).status === 0;
}

/**
 * Runs a program in view, and stops if it fails.
 * @param {string} name
 * @param {string[]} args
 */
export function run(name, args) {
  if (spawn(name, args, { stdio: "inherit" }).status !== 0)
    stop(`Failed: ${name} ${args.join(" ")}`);
}

/**
 * @param {string} name
 * @param {string[]} args
 * @returns {string} What the program printed, or nothing if it failed.
 */
export function output(name, args) {
  const { status, stdout } = spawn(name, args, { encoding: "utf8" });
  return status === 0 ? String(stdout).trim() : "";
}

/** @param {string[]} folders */
export function putOnPath(folders) {
  process.env.PATH = [...folders, process.env.PATH].join(delimiter);
}

/** @param {string} name */
export function folderOf(name) {
  const path = which(name);
  return path && dirname(path);
}
