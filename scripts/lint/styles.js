// Fails on CSS that one of the oldest browsers lacks, and on a style.css that is out of date.
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { compile } from "sass";
import { unsupportedCss } from "./style-support.js";

/** @param {string} fault */
function report(fault) {
  console.error(fault);
  process.exitCode = 1;
}

const sheets = readdirSync("www", { recursive: true, encoding: "utf8" })
  .filter((path) => path.endsWith(".scss") && !basename(path).startsWith("_"))
  .map((path) => join("www", path));

for (const sheet of ["style.scss", ...sheets]) {
  for (const fault of await unsupportedCss(compile(sheet).css)) report(`${sheet}: ${fault}`);
}

if (readFileSync("style.css", "utf8").trim() !== compile("style.scss").css)
  report("style.css is out of date. Run: npm run css");
