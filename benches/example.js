// For what would take hours in JavaScript.
import { execFileSync } from "node:child_process";
import { ROOT } from "../scripts/lib/shell.js";

/**
 * Runs one of crates/coach/examples, and gives the lines that it prints.
 * @param {string} name
 * @param {number[]} values
 */
export function runExample(name, ...values) {
  const cargo = "run --quiet --locked --profile fast -p game2048-coach --example".split(" ");
  const words = [...cargo, name, "--", ...values.map(String)];
  return execFileSync("cargo", words, { cwd: ROOT, encoding: "utf8" }).trim().split("\n");
}
