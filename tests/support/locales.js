// The words of every language, straight from their source.
import { importSource } from "./source.js";

export { languages } from "../../scripts/lib/languages.js";

const importLocale = (path) => importSource(`www/locales/${path}.ts`);

export const ENGLISH = {
  board: { ...(await importLocale("en/board")).BOARD, ...(await importLocale("en/kinds")).KINDS },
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
