// The words of every language, straight from their source.
import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { ROOT } from "./paths.js";
import { importSource } from "./source.js";

/** Every language's tag but English's. */
export const languages = () =>
  readdirSync(join(ROOT, "www/locales"))
    .filter((name) => name.endsWith(".ts"))
    .map((name) => parse(name).name);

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
