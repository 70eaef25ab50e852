// The words of every language, straight from their source.
import { readdirSync } from "node:fs";
import { join, parse } from "node:path";
import { ROOT, readText } from "./paths.js";
import { importSource } from "./source.js";

/** Every language's tag but English's. */
export const languages = () =>
  readdirSync(join(ROOT, "www/locales"))
    .filter((name) => name.endsWith(".ts"))
    .map((name) => parse(name).name);

/** A variant in an `error_enum!`: `Name { field: Type } => Kind, "code", "Message";`. */
const RUST_ERROR = /=> \w+, "([\w-]+)",\s*(".*?[^\\]")([;,])/gs;
const SCRIPT_ERROR = /new \w*Error\((".*")\), "([\w-]+)"/g;

function sourceOf(folder, ending) {
  const names = readdirSync(join(ROOT, folder), { recursive: true });
  return names
    .filter((name) => name.endsWith(ending))
    .map((name) => readText(join(folder, name)))
    .join("");
}

/** The English of the errors that have it where they are raised, by code. */
function raisedErrors() {
  const errors = {};
  for (const [, text, code] of sourceOf("www", ".ts").matchAll(SCRIPT_ERROR))
    errors[code] = JSON.parse(text);
  for (const [, code, literal, end] of sourceOf("crates", ".rs").matchAll(RUST_ERROR)) {
    // A word that goes with a count follows it, and a cause follows a colon.
    const text = JSON.parse(literal).replace(/:$/, ": {reason}");
    errors[code] =
      end === "," ? { other: text.replace(/(\{count\} (more )?)\{(\w+)\}/, "$1$3") } : text;
  }
  // These counts are never 1 in English, but other languages still have forms for them.
  errors["too-many-moves"] = { other: errors["too-many-moves"] };
  errors["wrong-cell-count"] = { by: "squares", other: errors["wrong-cell-count"] };
  const [programErrors] = /type ProgramError = .*/.exec(readText("www/engine/errors.ts"));
  for (const [, code] of programErrors.matchAll(/"(.*?)"/g)) delete errors[code];
  return errors;
}

const importLocale = (path) => importSource(`www/locales/${path}.ts`);

export const ENGLISH = {
  board: {
    ...(await importLocale("en/board")).BOARD,
    ...(await importLocale("en/layers")).LAYERS,
    ...(await importLocale("en/coach")).COACH,
  },
  errors: { ...raisedErrors(), ...(await importLocale("en/errors")).ERRORS },
  site: { ...(await importLocale("en/site")).SITE, ...(await importLocale("en/panels")).PANELS },
};

const loaded = { en: ENGLISH };

export const wordsOf = async (tag) => (loaded[tag] ??= (await importLocale(tag)).default);

/** A message's text, or that of each of its plural forms, by category. */
export const formsOf = (message) =>
  typeof message === "string"
    ? [["other", message]]
    : Object.entries(message).filter(([category]) => category !== "by");
