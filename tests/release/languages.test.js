// Whether the words fit, in the languages that `npm test` leaves out.
import { TOURS } from "../screens/list.js";
import { findTextFaults } from "../screens/text.js";
import { USUAL_LANGUAGES, walk } from "../screens/walk.js";
import { speak } from "../screens/words.js";
import { expect, test } from "../support/fixtures.js";
import { PHONE, click } from "../support/game.js";
import { languages } from "../support/locales.js";

const OTHERS = languages().filter((tag) => !USUAL_LANGUAGES.includes(tag));

for (const tour of Object.keys(TOURS)) {
  test(`every screen's words fit in every other language: ${tour}`, ({ page }) =>
    walk(page, tour, () => findTextFaults(page, OTHERS)));
}

/** For a page: the words of the open panel's buttons that run over two lines. */
function brokenWords() {
  const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  const texts = document.createTreeWalker(
    document.querySelector("dialog:last-of-type"),
    NodeFilter.SHOW_TEXT,
  );
  const broken = [];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.parentElement.closest("button")) continue;
    for (const { segment, index, isWordLike } of segmenter.segment(text.data)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + segment.replace(/\u200b$/, "").length);
      const lines = new Set(
        [...range.getClientRects()].map(({ bottom }) => Math.round(bottom / 8)),
      );
      if (isWordLike && lines.size > 1) broken.push(segment);
    }
  }
  return broken;
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  for (const path of [["Menu"], ["Menu", "Learn"], ["Menu", "Games"]]) {
    test(`${path.at(-1)} shows whole in every language, and no word breaks`, async ({ open }) => {
      const page = await open();
      await click(page, ...path);
      for (const width of [320, 360, 390]) {
        await page.setViewportSize({ width, height: 454 });
        for (const tag of [...languages(), "en"]) {
          await speak(page, tag);
          await expect(page.locator(".menu-items button").last(), tag).toBeInViewport({
            ratio: 0.99,
          });
          // Chinese is written to wrap at any character.
          if (!tag.startsWith("zh"))
            expect.soft(await page.evaluate(brokenWords), `${tag}, ${width}`).toEqual([]);
        }
      }
    });
  }
});
