// Fails on CSS that one of the oldest browsers lacks.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { compile } from "sass";
import { ROOT, stop } from "./lib/shell.js";
import { unsupportedCss } from "./lib/style-support.js";

/** @param {string} folder */
const sheetsIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".scss") && !basename(path).startsWith("_"))
    .map((path) => join(folder, path));

const faults = [];
for (const sheet of ["style.scss", ...sheetsIn("styles"), ...sheetsIn("www")]) {
  const { css } = compile(join(ROOT, sheet));
  for (const fault of await unsupportedCss(css)) faults.push(`${sheet}: ${fault}`);
}
if (faults.length > 0) stop(faults.join("\n"));
