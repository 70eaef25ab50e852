// The site's language, which is the game's.
import { ENGLISH, loadLanguage } from "../../intl/languages.js";
import { game } from "../game.js";
import { Words } from "../words.js";
import { Store, useStore } from "./store.js";

const words = new Store(new Words(ENGLISH));

/** For components, which then render again when the language changes. */
export const useWords = (): Words => useStore(words);

/** For code outside components. */
export const currentWords = (): Words => words.value;

function wantedTag(): string {
  const locale = game.getAttribute("locale") ?? ENGLISH.tag;
  return locale === "auto" ? document.documentElement.lang : locale;
}

async function loadWanted(): Promise<void> {
  const wanted = wantedTag();
  const language = await loadLanguage(wanted);
  const isStillWanted = wanted === wantedTag();
  if (isStillWanted && language.tag !== words.value.language) words.value = new Words(language);
}

/** Follows the game's `locale` attribute. Resolves once its present language has loaded. */
export function followLocale(): Promise<void> {
  new MutationObserver(() => void loadWanted()).observe(game, { attributeFilter: ["locale"] });
  return loadWanted();
}
