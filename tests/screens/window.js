// Changing the window's size and the page's language, while a screen stays open.
import { wordsOf } from "../support/locales.js";
import { speaks } from "../support/site.js";
import { PSEUDO, PSEUDO_TAG } from "./pseudo-language.js";

export const DESKTOP = [1280, 720];
export const PHONE = [390, 720];
export const SMALL_PHONE = [320, 568];
export const PHONE_ON_SIDE = [640, 360];

export async function resize(page, [width, height]) {
  if (page.viewportSize().width === width && page.viewportSize().height === height) return;
  await page.setViewportSize({ width, height });
  // The side columns are rendered once there is room for them.
  if (width >= DESKTOP[0]) await page.locator("#ranking h2").first().waitFor();
}

export async function speak(page, tag) {
  await page.evaluate((tag) => ([window.wantsRealWords, game.locale] = [true, tag]), tag);
  await speaks(page, tag, await wordsOf(tag));
}

export async function speakPseudo(page) {
  await page.evaluate((tag) => ([window.wantsRealWords, game.locale] = [false, tag]), PSEUDO_TAG);
  await speaks(page, PSEUDO_TAG, PSEUDO);
  // What was drawn or announced meanwhile was in a real language.
  await page.evaluate(() => {
    window.drawn.splice(0);
    for (const { shadowRoot } of document.querySelectorAll("game-2048"))
      shadowRoot.querySelector(".announcer")?.childNodes.forEach((text) => (text.data = ""));
  });
}
