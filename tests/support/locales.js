// The words of every language, straight from their source.
import { join } from "node:path";
import { buildSync } from "esbuild";
import { ROOT } from "../../scripts/lib/shell.js";

export { languages } from "../../scripts/lib/languages.js";

function importLocale(path) {
  const entryPoints = [join(ROOT, "www", "locales", `${path}.ts`)];
  const [{ text }] = buildSync({ entryPoints, format: "esm", write: false }).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

export const ENGLISH = {
  board: (await importLocale("en/board")).BOARD,
  errors: (await importLocale("en/errors")).ERRORS,
  site: (await importLocale("en/site")).SITE,
};

const loaded = { en: ENGLISH };

export const wordsOf = async (tag) => (loaded[tag] ??= (await importLocale(tag)).default);

/** A message's text, or that of each of its plural forms, by category. */
export const formsOf = (message) =>
  typeof message === "string"
    ? [["other", message]]
    : Object.entries(message).filter(([category]) => category !== "by");
