// Puts a release's files in release/: the one-file script and page, the tarball, and the site as a zip.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { run, say, stop } from "./lib/shell.js";

const [folder = "release"] = process.argv.slice(2);

/** A zip's paths have forward slashes on every system. */
function zipOfSite() {
  const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join("dist", path)).isFile())
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(join("dist", path))]);
  return zipSync(Object.fromEntries(files));
}

mkdirSync(folder, { recursive: true });
for (const name of readdirSync(folder))
  if (/^game-2048-element-.*\.tgz$/.test(name)) rmSync(join(folder, name));
copyFileSync("lib/mini.js", join(folder, "mini.js"));
copyFileSync("dist/2048.html", join(folder, "2048.html"));
writeFileSync(join(folder, "site.zip"), zipOfSite());
// lib/ has just been built.
await run("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder]).catch(
  stop,
);
say(`Wrote ${readdirSync(folder).join(", ")} in ${folder}/`);
