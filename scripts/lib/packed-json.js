// An install from git is built by the `prepare` script. A tarball is built already, but npm warns
// of that script all the same. So package.json goes without it while `npm pack` reads it.
import { copyFileSync, existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.js";

const PACKAGE = join(ROOT, "package.json");
const [ORIGINAL, PACKED] = [`${PACKAGE}.original`, `${PACKAGE}.packed`];

export function removePrepareScript() {
  const json = JSON.parse(readFileSync(PACKAGE, "utf8"));
  delete json.scripts.prepare;
  copyFileSync(PACKAGE, ORIGINAL);
  // Renamed into place, so that no other process reads half a file.
  writeFileSync(PACKED, `${JSON.stringify(json, undefined, 2)}\n`);
  renameSync(PACKED, PACKAGE);
}

export function restorePrepareScript() {
  if (existsSync(ORIGINAL)) renameSync(ORIGINAL, PACKAGE);
}
