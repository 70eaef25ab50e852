// Choosing a language, and what differs between scripts. tests/screens/ checks that words fit.
import { expect, test } from "../support/fixtures.js";
import { GAME, OPEN_BOARD, button, call, choose, click, eventually } from "../support/game.js";
import { expectText, load, nextFrame, play, reload, set, visit } from "../support/game.js";
import { languages, wordsOf } from "../support/locales.js";

async function expectLanguage(page, tag) {
  const { board, site } = await wordsOf(tag);
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(page.locator("game-2048 .score")).toHaveText(board.score);
  await expect(page.locator("#menu")).toHaveText(site.menu);
}

async function chooseLanguage(page, from, label) {
  const { site } = await wordsOf(from);
  await choose(page, site.settings);
  await page.getByRole("combobox", { name: site.language }).selectOption({ label });
}

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the site downloads German alone, with no flash of English", async ({ page }) => {
    const downloaded = [];
    await page.route(new RegExp(`assets/(${languages().join("|")})-`), async (route) => {
      downloaded.push(route.request().url());
      // The words come last, so the game has had its chance to show English.
      await page.waitForFunction(() => window.hasWasm);
      await nextFrame(page);
      await route.continue();
    });
    await page.addInitScript(() => {
      const { instantiateStreaming } = WebAssembly;
      WebAssembly.instantiateStreaming = (...all) =>
        instantiateStreaming(...all).finally(() => (window.hasWasm = true));
      window.seen = new Set();
      (function look() {
        const game = document.querySelector("game-2048[data-ready]");
        for (const each of [game?.shadowRoot.querySelector(".newGame"), game?.firstElementChild])
          if (each?.textContent.trim()) window.seen.add(each.textContent.trim());
        requestAnimationFrame(look);
      })();
    });
    await visit(page, "");
    const { board, site } = await wordsOf("de");
    await eventually(() => page.evaluate(() => [...window.seen].sort())).toEqual(
      [board.newGame, site.menu].sort(),
    );
    expect(downloaded).toEqual([expect.stringContaining("/de-")]);
  });

  test("a link and Settings override it, in every tab and with no reload", async ({ open }) => {
    const [other, page] = [await open("?lang=xx"), await open("?lang=FR-ca")];
    await expectLanguage(other, "de");
    await expectLanguage(page, "fr");
    await chooseLanguage(page, "fr", "English");
    for (const tab of [page, other]) await expectLanguage(tab, "en");
    await click(page, "Close");
    await reload(page);
    await expectLanguage(page, "en");
    await chooseLanguage(page, "en", "Automatic");
    await expectLanguage(page, "de");
  });

  for (const script of ["game-2048.js", "lazy.js"]) {
    test(`${script} speaks English until it has a locale`, async ({ open, host }) => {
      const page = await open(host(GAME, { script }));
      const newGame = page.locator(".toolbar .newGame");
      await expect(newGame).toHaveText("New game");
      await page.evaluate(() => (document.documentElement.lang = "fr"));
      await set(page, { labels: { hint: "Psst" } });
      const tags = {
        de: "de",
        auto: "fr",
        zh: "zh-Hans",
        zh_mo: "zh-Hant",
        "zh-Hans-HK": "zh-Hans",
        "zh-TW": "zh-Hant",
      };
      for (const [locale, tag] of Object.entries(tags)) {
        await set(page, { locale });
        await expect(newGame).toHaveText((await wordsOf(tag)).board.newGame);
      }
      await expect(button(page, "Psst")).toBeVisible();
    });
  }
});

test("a language that fails to load leaves English, or the one in use", async ({
  open,
  context,
}) => {
  await context.route(/assets\/(de|fr)-/, (route) => route.abort());
  const page = await open("?lang=de");
  await expectLanguage(page, "en");
  await choose(page, "Settings");
  const field = page.getByRole("combobox").first();
  await field.selectOption("ar");
  await expectLanguage(page, "ar");
  await field.selectOption("fr");
  await expectText(page, (await wordsOf("ar")).site.languageFailed);
  await expectLanguage(page, "ar");
  await expect(field).toHaveValue("ar");
});

test("Arabic mirrors the page, and never the board or its arrows", async ({ open }) => {
  const page = await open("?lang=ar");
  await set(page, { directionButtons: true });
  await load(page, OPEN_BOARD);
  await call(page, "point", "left");
  const x = async (selector) => (await page.locator(selector).first().boundingBox()).x;
  const expectOrder = async (left, right) =>
    expect(await x(left), left).toBeLessThan(await x(right));
  await expectOrder("#ranking", "#games");
  await expectOrder("#menu", ".toolbar .undo");
  await expectOrder("main .tile-2", "main .tile-8");
  await expectOrder(".pad .left", ".pad .right");
  await expectOrder(".way.left", "main .tile-8");
  const { learnHeading, editorTitle } = (await wordsOf("ar")).site;
  await choose(page, learnHeading, editorTitle);
  await expectOrder("dialog .panel-header button", "dialog .squares");
  await expectOrder(".squares button:nth-child(1)", ".squares button:nth-child(2)");
});

test("numbers keep the tiles' digits, in Arabic and under a browser's translation", async ({
  page,
}) => {
  // Browsers differ on plain "ar". This one is made to take it as Egypt does.
  await page.addInitScript(() => {
    const egyptian = (tag) => tag && String(tag).replace(/^ar\b/, "ar-EG");
    for (const name of ["NumberFormat", "DateTimeFormat"])
      Intl[name] = new Proxy(Intl[name], {
        construct: (Format, [tag, options]) => new Format(egyptian(tag), options),
      });
    const apply = (format, value, [tag, options]) => format.call(value, egyptian(tag), options);
    Number.prototype.toLocaleString = new Proxy(Number.prototype.toLocaleString, { apply });
    Date.prototype.toLocaleDateString = new Proxy(Date.prototype.toLocaleDateString, { apply });
  });
  const { site } = await wordsOf("ar");
  await visit(page, "?lang=ar");
  expect(await page.evaluate(() => (12).toLocaleString("ar"))).toBe("١٢");
  await call(page, "newGame", { daily: "2026-03-04" });
  await play(page);
  await page.locator(".game-row").first().waitFor();
  await choose(page, site.gamesColumn, site.pastDays);
  await expectText(page, site.pastDaysRule);
  expect(
    await page.evaluate(() => document.body.innerText + game.shadowRoot.textContent),
  ).not.toMatch(/[٠-٩]/);

  const translates = (selector) =>
    page.locator(selector).evaluateAll((all) => [...new Set(all.map((each) => each.translate))]);
  const numbers =
    ".grid-cell, .js-score, .js-best-score, .final-score, .prize, .game-row :is(.tile, b)";
  expect(await translates(numbers)).toEqual([false]);
  expect(await translates(".newGame, .score")).toEqual([true]);
});
