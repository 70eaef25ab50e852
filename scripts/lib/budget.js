// What a player downloads before the first tile.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { ROOT, say, stop } from "./shell.js";

const SITE_AIM = 50_000;
const SITE_LIMIT = 60_000;
const EMBED_AIM = 60_000;

/** The files that were counted. A test proves that the game starts with no others. */
export const COUNTED_FILES = join(ROOT, "target", "web", "counted-files.json");

/** @param {Uint8Array} bytes */
export function brotliSize(bytes) {
  return brotliCompressSync(bytes).length;
}

/**
 * A build's entry, all that it imports statically at any depth, and their styles and wasm.
 * @param {Awaited<ReturnType<typeof import("vite").build>>} built
 */
export function neededFirst(built) {
  const output = [built].flat().flatMap((each) => ("output" in each ? each.output : []));
  const files = new Map(output.map((file) => [file.fileName, file]));
  const entries = output.filter((file) => file.type === "chunk" && file.isEntry);
  const names = new Set(entries.map((file) => file.fileName));
  for (const name of names) {
    const file = files.get(name);
    if (file?.type !== "chunk") continue;
    const { importedAssets = [], importedCss = [] } = file.viteMetadata ?? {};
    for (const needed of [...file.imports, ...importedAssets, ...importedCss]) names.add(needed);
  }
  // A style sheet that went inside the page is no longer a file.
  return [...names].filter((name) => files.has(name));
}

/** @param {string[]} names */
const sizeOf = (names) =>
  names.reduce((sum, name) => sum + brotliSize(readFileSync(join(ROOT, "dist", name))), 0);

/**
 * @param {number} bytes
 * @param {number} aim
 */
const against = (bytes, aim) =>
  `${bytes} bytes with brotli, ${Math.abs(bytes - aim)} ${bytes > aim ? "over" : "under"} the aim of ${aim}`;

/**
 * Prints both sizes, and fails the build if the site's is past its limit.
 * @param {{ site: string[], embed: string[] }} files Paths in dist/.
 */
export function checkBudget(files) {
  writeFileSync(COUNTED_FILES, JSON.stringify(files));
  const bytes = sizeOf(files.site);
  say(`A first visit is ${against(bytes, SITE_AIM)}`);
  say(`The light embed is ${against(sizeOf(files.embed), EMBED_AIM)}`);
  if (bytes > SITE_LIMIT) stop(`A first visit may not pass ${SITE_LIMIT} bytes.`);
}
