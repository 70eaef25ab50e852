// What the service worker needs to know of the build in dist/.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../lib/shell.js";

/** @param {string | Uint8Array} content */
const digest = (content) => createHash("sha256").update(content).digest("base64");

/**
 * The length and the digest of a file without its line ends, which a server may change.
 * @param {Buffer} content
 */
export function fingerprint(content) {
  const bytes = content.filter((byte) => byte !== 10 && byte !== 13);
  return `${bytes.length} ${digest(bytes)}`;
}

/**
 * Sorts the build's files into `files`, which every visitor gets, and `languages` and `coach`, which
 * only those who use them do. It goes by their names: `pt-BR-C0ffee12.js`, `coach_bg-C0ffee12.wasm`.
 */
export function describeBuild(dist = join(ROOT, "dist"), locales = join(ROOT, "www", "locales")) {
  const paths = readdirSync(dist, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.includes(".") && !path.startsWith("embed/") && path !== "sw.js")
    // The coach keeps its own weights, from its first use on.
    .filter((path) => !path.endsWith(".bin"))
    // The site itself asks for neither.
    .filter((path) => path !== "link-preview.png" && path !== "2048.html")
    .sort();
  const sources = readdirSync(locales);
  /** @type {Record<"files" | "languages" | "coach", Record<string, string>>} */
  const digests = { files: {}, languages: {}, coach: {} };
  for (const path of paths) {
    const name = basename(path).replace(/-[\w-]{8}\.\w+$/, "");
    const isLanguage = sources.includes(`${name}.ts`);
    const group = isLanguage ? "languages" : name.includes("coach") ? "coach" : "files";
    digests[group][path] = fingerprint(readFileSync(join(dist, path)));
  }
  return { version: digest(JSON.stringify(digests)).slice(0, 12), ...digests };
}
