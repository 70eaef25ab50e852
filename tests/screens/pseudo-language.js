// English in full-width letters, so that any Latin letter on a screen has bypassed the catalogue.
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
export async function servePseudoLanguage(context) {
  const body = `
    const [real, pseudo] = ${JSON.stringify([await wordsOf(PSEUDO_TAG), PSEUDO])};
    export default new Proxy(real, { get: (_, part) => (window.wantsRealWords ? real : pseudo)[part] });`;
  await context.route(new RegExp(`assets/${PSEUDO_TAG}-`), (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
}
