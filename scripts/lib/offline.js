// What the service worker needs to know of the build in dist/.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.js";

/** @param {string | Buffer} content */
const digest = (content) => createHash("sha256").update(content).digest("base64");

export function describeBuild() {
  const paths = readdirSync(join(ROOT, "dist"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.includes(".") && !path.startsWith("embed/"))
    // The coach keeps its own weights, from its first use on.
    .filter((path) => !path.endsWith(".bin"))
    .sort();
  const files = Object.fromEntries(
    paths.map((path) => [
      path.replace("index.html", ""),
      `sha256-${digest(readFileSync(join(ROOT, "dist", path)))}`,
    ]),
  );
  return { version: digest(JSON.stringify(files)).slice(0, 12), files };
}
