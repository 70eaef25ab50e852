// Whether all of a screen's words come from the catalogue.
import assert from "node:assert/strict";
import { PSEUDO } from "./pseudo-language.js";

/** The page must speak the pseudo-language. */
export async function findUntranslatedText(page) {
  const texts = await page.evaluate(allText);
  assert.ok(texts.includes(PSEUDO.site.menu));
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
