// Finding and loading a language. Each is one file in www/locales/, named for its tag.
import type { BOARD } from "../locales/en/board.js";
import type { ERRORS } from "../locales/en/errors.js";
import type { SITE } from "../locales/en/site.js";
import type { Translated } from "./messages.js";

/** What a language's file exports by default. English is apart, since it loads in three parts. */
export interface Translation {
  board: Translated<typeof BOARD>;
  errors: Translated<typeof ERRORS>;
  site: Translated<typeof SITE>;
}

export interface Language {
  tag: string;
  /** Undefined for English. */
  words?: Translation;
}

export const ENGLISH: Language = { tag: "en" };

const FILES = import.meta.glob<Translation>("../locales/*.ts", { import: "default" });

/** The closest language to a tag. One that is missing, or fails to load, gives English. */
export async function loadLanguage(wanted: string): Promise<Language> {
  const base = (tag: string): string | undefined => tag.toLowerCase().split("-")[0];
  for (const [path, load] of Object.entries(FILES)) {
    const tag = path.slice("../locales/".length, -".ts".length);
    if (base(tag) === base(wanted)) {
      return load().then(
        (words) => ({ tag, words }),
        () => ENGLISH,
      );
    }
  }
  return ENGLISH;
}
