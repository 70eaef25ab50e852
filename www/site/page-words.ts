// The site's language, which is the game's, and the words of index.html in it. This needs no
// Preact and no engine, so that it arrives with the first tile.
import { signal } from "@preact/signals-core";
import { ENGLISH, loadLanguage } from "../intl/languages.js";
import { game } from "./game.js";
import { Words } from "./words.js";

export const words = signal(new Words(ENGLISH));

/** Whoever deploys the site may have changed it. */
const ENGLISH_TITLE = document.title;

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;

function translatePage(words: Words): void {
  document.documentElement.lang = words.language;
  document.documentElement.dir = words.text("textDirection");
  document.title = words.language === ENGLISH.tag ? ENGLISH_TITLE : words.text("title");
  find("h1").textContent = words.text("title");
  find("meta[name=description]").setAttribute("content", words.text("description"));
  find("#menu span").textContent = words.text("menu");
  find("#review").textContent = words.text("review");
  find("#share").textContent = find("#share-win").textContent = words.text("share");
  find("#games").setAttribute("aria-label", words.text("gamesColumn"));
  find("#ranking").setAttribute("aria-label", words.text("rankingColumn"));
}

async function followLocale(): Promise<void> {
  const { locale } = game;
  const language = await loadLanguage(locale === "auto" ? document.documentElement.lang : locale);
  if (locale !== game.locale) return;
  if (language.tag !== words.value.language) words.value = new Words(language);
  translatePage(words.value);
}

new MutationObserver(() => void followLocale()).observe(game, { attributeFilter: ["locale"] });

export const languageLoaded = followLocale();
