// Finding and loading a language. Each is one file in www/locales/, named for its tag.
import { lazyImport } from "../browser/lazy-import.js";
import { giveUpAfter } from "../browser/patience.js";
import type { BOARD } from "../locales/en/board.js";
import type { COACH } from "../locales/en/coach.js";
import type { ERRORS, PlainError } from "../locales/en/errors.js";
import type { LAYERS } from "../locales/en/layers.js";
import type { PANELS } from "../locales/en/panels.js";
import type { SITE } from "../locales/en/site.js";
import type { Message, Translated } from "./messages.js";

/** What a language's file exports by default. English is apart, since it loads in parts. */
export interface Translation {
  board: Translated<typeof BOARD & typeof LAYERS & typeof COACH>;
  errors: Translated<typeof ERRORS> & Record<PlainError, Message>;
  site: Translated<typeof SITE & typeof PANELS>;
}

export interface Language {
  tag: string;
  /** Undefined for English. */
  words?: Translation;
}

export const ENGLISH: Language = { tag: "en" };

/** A download that takes longer counts as failed, so that the game starts. */
const PATIENCE_SECONDS = 5;

export const TAGS = [
  ENGLISH.tag,
  ...Object.keys(import.meta.glob("../locales/*.ts")).map((path) => path.replace(/.*\/|\.ts/g, "")),
];

const base = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];

/** A browser names the region, and seldom the script. */
const TRADITIONAL_CHINESE = /^zh[-_](hant|tw|hk|mo)([-_]|$)/i;

function matchingTag(wanted: string): string | undefined {
  if (base(wanted) === "zh") return TRADITIONAL_CHINESE.test(wanted) ? "zh-Hant" : "zh-Hans";
  return TAGS.find((tag) => base(tag) === base(wanted));
}

/** The first of the wanted languages that there is, whatever its region, or English. */
export const closestTag = (wanted: readonly (string | null | undefined)[]): string =>
  wanted.map((each) => matchingTag(each ?? "")).find(Boolean) ?? ENGLISH.tag;

const loadFiles = lazyImport("files", () => import("./files.js"));

/** One that is missing, or fails to load, gives English. */
export function loadLanguage(wanted: string | undefined): Promise<Language> {
  const tag = closestTag([wanted]);
  return new Promise((resolve) => {
    if (tag === ENGLISH.tag) return resolve(ENGLISH);
    giveUpAfter(PATIENCE_SECONDS, () => resolve(ENGLISH));
    loadFiles()
      .then(({ loadFile }) => loadFile(tag))
      .then(
        (words) => resolve({ tag, words: words as Translation }),
        () => resolve(ENGLISH),
      );
  });
}
