// Scripts, digits and line breaks.
import assert from "node:assert/strict";
import { languages, wordsOf } from "../support/locales.js";
import { PHONE, WIN_AND_LOSE, browserTest, click, load, play } from "../support/site.js";
import { setAttributes, until } from "../support/site.js";

const speaks = (page, tag) =>
  until(
    page,
    (tag) =>
      document.documentElement.lang === tag && game.shadowRoot.querySelector(".game").lang === tag,
    tag,
  );

browserTest("Chinese takes its region's script", { locale: "zh-TW" }, async ({ open }) => {
  const page = await open();
  await speaks(page, "zh-Hant");
  await page.getByRole("button", { name: "選單" }).waitFor();
  // Each differs from the one before, so none passes by standing still.
  for (const [locale, tag] of Object.entries({
    zh: "zh-Hans",
    "zh-HK": "zh-Hant",
    "zh-Hans-HK": "zh-Hans",
    zh_mo: "zh-Hant",
    "zh-SG": "zh-Hans",
    "zh-Hant-CN": "zh-Hant",
  })) {
    await setAttributes(page, { locale });
    await speaks(page, tag);
  }
});

browserTest("Arabic has only the tiles' digits", async ({ open, context }) => {
  // Browsers differ on plain "ar". This one is made to take it as Egypt does.
  await context.addInitScript(() => {
    const egyptian = (tag) => String(tag).replace(/^ar\b/, "ar-EG");
    for (const name of ["NumberFormat", "DateTimeFormat"])
      Intl[name] = new Proxy(Intl[name], {
        construct: (Format, [tag, options]) => new Format(tag && egyptian(tag), options),
      });
    for (const [{ prototype }, name] of [
      [Number, "toLocaleString"],
      [Date, "toLocaleDateString"],
    ])
      prototype[name] = new Proxy(prototype[name], {
        apply: (format, value, [tag, options]) => format.call(value, tag && egyptian(tag), options),
      });
  });
  const [page, { site }] = [await open("?lang=ar"), await wordsOf("ar")];
  assert.equal(await page.evaluate(() => (12).toLocaleString("ar")), "١٢");
  await page.evaluate(() => game.newGame({ daily: "2026-03-04" }));
  await play(page, Infinity);
  await page.locator(".game-row").first().waitFor();
  await click(page, site.pastDays);
  await page.getByText(site.pastDaysRule).waitFor();
  const text = await page.evaluate(() => document.body.innerText + game.shadowRoot.textContent);
  assert.deepEqual(text.match(/.{0,12}[٠-٩]+/g), null);
});

browserTest("a browser's translation is kept off tiles and scores", async ({ open }) => {
  const page = await open();
  await load(page, WIN_AND_LOSE);
  await page.keyboard.press("ArrowLeft");
  await page.locator(".game-row").first().waitFor();
  const translates = (selector) =>
    page.locator(selector).evaluateAll((all) => [...new Set(all.map((each) => each.translate))]);
  for (const numbers of [
    ".grid-cell",
    ".js-score",
    ".js-best-score",
    ".final-score",
    ".prize",
    ".game-row .tile",
    ".game-row b",
  ])
    assert.deepEqual(await translates(numbers), [false], numbers);
  assert.deepEqual(await translates(".newGame, .score"), [true]);
});

/** The words of the open panel's buttons that run over two lines. */
function brokenWords() {
  const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: "word" });
  const texts = document.createTreeWalker(document.querySelector("dialog"), NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let text; (text = texts.nextNode());) {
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

browserTest("no label of the menu breaks inside a word", PHONE, async ({ open }) => {
  const page = await open();
  await click(page, "Menu");
  const broken = [];
  // Chinese is written to wrap at any character.
  for (const tag of languages().filter((tag) => !tag.startsWith("zh"))) {
    await setAttributes(page, { locale: tag });
    await speaks(page, tag);
    await page.getByRole("dialog", { name: (await wordsOf(tag)).site.menu }).waitFor();
    for (const width of [320, 360, 390]) {
      await page.setViewportSize({ width, height: 720 });
      broken.push(...(await page.evaluate(brokenWords)).map((word) => `${tag} ${width} ${word}`));
    }
  }
  assert.deepEqual(broken, []);
});
