// Whether all of a screen's words come from the catalogue. The page speaks a pseudo-language,
// English in full-width letters, so any Latin letter on a screen has bypassed the catalogue.
import { expect } from "../support/fixtures.js";
import { ENGLISH, formsOf, wordsOf } from "../support/locales.js";

/** It takes turns with Russian under this tag, whose dates and lists have no Latin letters either. */
export const PSEUDO_TAG = "ru";

function widen(message) {
  if (typeof message !== "string") {
    const forms = formsOf(message).map(([category, text]) => [category, widen(text)]);
    return { ...message, ...Object.fromEntries(forms) };
  }
  const widenLetter = (text) =>
    text.length > 1 ? text : String.fromCharCode(text.charCodeAt() + 0xfee0);
  return message === "ltr" ? message : message.replace(/\{\w+\}|[a-z]/gi, widenLetter);
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

export const PSEUDO = mapValues(ENGLISH, (part) => mapValues(part, widen));

/** The tag gives its real words only while the page's `wantsRealWords` is set. */
export async function servePseudoLanguage(page) {
  const body = `
    const [real, pseudo] = ${JSON.stringify([await wordsOf(PSEUDO_TAG), PSEUDO])};
    export default new Proxy(real, { get: (_, part) => (window.wantsRealWords ? real : pseudo)[part] });`;
  await page.route(new RegExp(`assets/${PSEUDO_TAG}-`), (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
}

export async function speakPseudo(page) {
  await speak(page, PSEUDO_TAG, PSEUDO);
  // What was drawn or announced meanwhile was in a real language.
  await page.evaluate(() => {
    window.drawn.splice(0);
    for (const { shadowRoot } of document.querySelectorAll("game-2048"))
      shadowRoot.querySelector(".announcer")?.childNodes.forEach((text) => (text.data = ""));
  });
}

/** Changes the language of the board and the page, while a screen stays open. */
export async function speak(page, tag, words) {
  const { board, site } = words ?? (await wordsOf(tag));
  await page.evaluate(
    async ({ tag, isReal, score, menu }) => {
      window.wantsRealWords = isReal;
      game.locale = tag;
      do await new Promise((done) => setTimeout(done));
      while (
        document.documentElement.lang !== tag ||
        game.shadowRoot.querySelector(".score").textContent !== score ||
        document.querySelector("#menu span").textContent !== menu
      );
    },
    { tag, isReal: words !== PSEUDO, score: board.score, menu: site.menu },
  );
}

/** The page must speak the pseudo-language. */
export async function findUntranslatedText(page) {
  const texts = await page.evaluate(allText);
  expect(texts).toContain(PSEUDO.site.menu);
  return texts.filter((text) => /[a-z]/i.test(text)).map((text) => `"${text}" is not translated`);
}

/** Runs in the page: all that is shown, spoken or drawn. */
function allText() {
  const texts = [document.title, ...window.drawn.splice(0)];
  (function visit(node) {
    if (node.matches?.("style, script, noscript, #old, option[lang]")) return;
    if (node instanceof Text) texts.push(node.data);
    for (const name of ["aria-label", "aria-description", "title", "alt", "placeholder"])
      texts.push(node.getAttribute?.(name) ?? "");
    [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].forEach(visit);
  })(document.body);
  return texts;
}
