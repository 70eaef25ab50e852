// What the package's entries leave out.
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

/**
 * Has one file answer for several modules of www/.
 * @param {string} file
 * @param {string[]} modules
 * @returns {import("vite").Plugin}
 */
export const standIn = (file, modules) => ({
  name: "stand-in",
  enforce: "pre",
  resolveId(id, importer = "") {
    const isReplaced = modules.some(
      (name) => source(`${name}.js`) === resolve(dirname(importer), id),
    );
    return isReplaced ? source(file) : undefined;
  },
});
