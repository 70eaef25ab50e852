// What the package's entries load from files beside them.
import { dirname, parse, resolve } from "node:path";
import { source } from "./common.js";

/**
 * @param {string} address coach-weights.js, from the script that imports it.
 * @returns {import("vite").Plugin}
 */
export const weightsApart = (address) => ({
  name: "weights-apart",
  enforce: "pre",
  resolveId: (id) => (id === "#weights-text" ? { id: address, external: true } : undefined),
});

/** @type {import("vite").Plugin} */
export const languagesApart = {
  name: "languages-apart",
  enforce: "pre",
  resolveId(id, importer, { kind }) {
    if (!importer || kind !== "dynamic-import") return undefined;
    const { dir, name } = parse(resolve(dirname(importer), id));
    return dir === source("locales") ? { id: `./locales/${name}.js`, external: true } : undefined;
  },
};
