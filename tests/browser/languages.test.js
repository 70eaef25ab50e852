import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { ENGLISH, formsOf, languages, wordsOf } from "../support/locales.js";
import { serve } from "../support/server.js";
import { WITH_WORKER, cachedPaths } from "../support/service-worker.js";
import {
  OPEN_BOARD,
  browserTest,
  click,
  eventually,
  hostPage,
  load,
  read,
  reload,
  until,
} from "../support/site.js";
import { tour } from "../support/tour.js";

const [german, french, arabic] = await Promise.all(["de", "fr", "ar"].map(wordsOf));

/** Waits until the page and the board are both in this language. */
const speaks = (page, tag, { board, site }) =>
  until(
    page,
    ([tag, score, menu]) =>
      document.documentElement.lang === tag &&
      game.shadowRoot.querySelector(".score").textContent === score &&
      document.querySelector("#menu span").textContent === menu,
    [tag, board.score, site.menu],
  );

browserTest(
  "the site takes the browser's language, and downloads no other, with no flash of English",
  { locale: "de-AT" },
  async ({ open, context }) => {
    const downloaded = [];
    await context.route(/assets\/[\w-]+\.js$/, async (route) => {
      const tag = languages().find((tag) => route.request().url().includes(`/${tag}-`));
      if (tag) downloaded.push(tag);
      // Long enough for the wasm to be ready first.
      if (tag) await new Promise((resolve) => setTimeout(resolve, 500));
      await route.continue();
    });
    await context.addInitScript(() => {
      window.seen = new Set();
      (function look() {
        const game = document.querySelector("game-2048[data-ready]");
        for (const each of [game?.shadowRoot.querySelector(".newGame"), game?.firstElementChild])
          if (each?.textContent.trim()) window.seen.add(each.textContent.trim());
        requestAnimationFrame(look);
      })();
    });
    const page = await open();
    await speaks(page, "de", german);
    await until(page, () => window.seen.size >= 2);
    assert.deepEqual(
      await page.evaluate(() => [...window.seen].sort()),
      [german.board.newGame, german.site.menu].sort(),
    );
    assert.deepEqual(downloaded, ["de"]);
  },
);

browserTest(
  "a link and Settings override the browser, in every tab and with no reload",
  { locale: "de" },
  async ({ open }) => {
    const [other, page] = [await open(), await open("?lang=FR-ca")];
    await speaks(page, "fr", french);
    await load(page, OPEN_BOARD);
    const choose = (words, label) =>
      page.getByRole("combobox", { name: words.site.language }).selectOption({ label });
    await page.locator("#menu").click();
    await click(page, french.site.settings);
    await choose(french, "English");
    await speaks(page, "en", ENGLISH);
    await speaks(other, "en", ENGLISH);
    await click(page, "Close");
    await reload(page);
    await speaks(page, "en", ENGLISH);

    await click(page, "Settings");
    await choose(ENGLISH, "Automatic");
    await speaks(page, "de", german);
    await speaks(await open("?lang=xx"), "de", german);
  },
);

browserTest(
  "a language that fails to load leaves English, or the one in use",
  async ({ open, context }) => {
    await context.route(/assets\/(de|fr)-/, (route) => route.abort());
    const page = await open("?lang=de");
    await speaks(page, "en", ENGLISH);
    await load(page, OPEN_BOARD);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await read(page, "moves"), 1);
    await click(page, "Settings");
    const field = page.getByRole("combobox").first();
    await field.selectOption("ar");
    await speaks(page, "ar", arabic);
    await field.selectOption("fr");
    await page.getByText(arabic.site.languageFailed).waitFor();
    await speaks(page, "ar", arabic);
    assert.equal(await field.inputValue(), "ar");
  },
);

browserTest(
  "the language works offline after one visit",
  { ...WITH_WORKER, locale: "de" },
  async ({ open, t }) => {
    const server = await serve(join(ROOT, "dist"));
    t.after(() => server.close());
    const page = await open(server.url);
    await eventually(async () => (await cachedPaths(page)).some((path) => path.includes("/de-")));
    server.close();
    await reload(page);
    await speaks(page, "de", german);
  },
);

for (const entry of ["game-2048.js", "lazy.js"]) {
  browserTest(
    `${entry} speaks English until it has a locale`,
    { locale: "fr" },
    async ({ open }) => {
      const page = await open(
        hostPage(`<script type="module" src="embed/${entry}"></script><game-2048></game-2048>`),
      );
      const says = (part, text) => page.locator(part).getByText(text, { exact: true }).waitFor();
      await says(".toolbar", "New game");
      await page.evaluate(() => Object.assign(game, { locale: "de", labels: { hint: "Psst" } }));
      await says(".toolbar", german.board.newGame);
      await says(".toolbar", "Psst");
      await page.evaluate(() => {
        document.documentElement.lang = "fr";
        game.locale = "auto";
      });
      await says(".toolbar", french.board.newGame);
    },
  );
}

browserTest("Arabic mirrors the page, and never the board or its arrows", async ({ open }) => {
  const page = await open("?lang=ar");
  await speaks(page, "ar", arabic);
  await page.evaluate(() => (game.directionButtons = true));
  await load(page, OPEN_BOARD);
  await page.evaluate(() => game.point("left"));
  const x = async (selector) => (await page.locator(selector).first().boundingBox()).x;
  const isLeftOf = async (first, second) => (await x(first)) < (await x(second));
  assert.ok(await isLeftOf("#ranking", "#games"));
  assert.ok(await isLeftOf("#menu", ".toolbar .undo"));
  assert.ok(await isLeftOf(".tile-2", ".tile-8"));
  assert.ok(await isLeftOf(".pad .left", ".pad .right"));
  assert.ok(await isLeftOf(".way.left", ".tile-8"));
  await page.locator("#menu").click();
  await click(page, arabic.site.editorTitle);
  assert.ok(await isLeftOf("dialog .panel-header button", "dialog .squares"));
  assert.ok(await isLeftOf(".squares button:nth-child(1)", ".squares button:nth-child(2)"));
});

/** English in full-width letters, so that any Latin one has bypassed the catalogue. */
function pseudo(message) {
  if (typeof message !== "string") {
    const forms = formsOf(message).map(([category, text]) => [category, pseudo(text)]);
    return { ...message, ...Object.fromEntries(forms) };
  }
  const widen = (text) =>
    text.length > 1 ? text : String.fromCharCode(text.charCodeAt() + 0xfee0);
  return message === "ltr" ? message : message.replace(/\{\w+\}|[a-z]/gi, widen);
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

browserTest("no text on any screen bypasses the catalogue", async ({ open, context }) => {
  const mapValues = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));
  const words = mapValues(ENGLISH, (part) => mapValues(part, pseudo));
  // In Russian's place, since its dates and lists have no Latin letters either.
  await context.route(/assets\/ru-/, (route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: `export default ${JSON.stringify(words)}`,
    }),
  );
  await context.addInitScript(() => {
    window.drawn = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.push(text);
      fillText.call(this, text, ...place);
    };
  });
  const page = await open("?lang=ru");
  const found = new Set();
  await tour(page, words, async (screen) => {
    const texts = await page.evaluate(allText);
    assert.ok(texts.join().includes(words.site.menu));
    for (const text of texts) if (/[a-z]/i.test(text)) found.add(`${screen}: ${text}`);
  });
  assert.deepEqual([...found], []);
});

/** Runs in the page: whatever holds text that is wider than itself, is cut short or leaves the screen. */
function findOverflows() {
  const panel = [...document.querySelectorAll("dialog")].at(-1);
  const all = panel
    ? panel.querySelectorAll("*")
    : [...game.shadowRoot.querySelectorAll("*"), ...game.querySelectorAll("*")];
  const isShown = (each) =>
    each.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    each.clientWidth > 1 &&
    /[\p{L}\d]/u.test(each.textContent) &&
    !each.closest(".announcer, .visually-hidden, select");
  function overflows(each) {
    const { left, right } = each.getBoundingClientRect();
    const isClipped = getComputedStyle(each).overflowY === "hidden" && each !== panel;
    const hasOwnText = [...each.childNodes].some((node) => node instanceof Text);
    return (
      left < -1 ||
      right > innerWidth + 1 ||
      ((hasOwnText || each.matches("button, .panel-body")) &&
        each.scrollWidth > each.clientWidth + 1) ||
      (isClipped && each.scrollHeight > each.clientHeight + 4)
    );
  }
  return [...all]
    .filter((each) => isShown(each) && overflows(each))
    .map((each) => each.textContent.trim().slice(0, 40));
}

browserTest(
  "nothing overflows at 320 px in any language",
  { viewport: { width: 320, height: 568 }, reducedMotion: "reduce", timeout: 300_000 },
  async ({ open }) => {
    const page = await open();
    const found = [];
    await tour(page, ENGLISH, async (screen) => {
      for (const tag of [...languages(), "en"]) {
        await page.evaluate((tag) => (game.locale = tag), tag);
        await speaks(page, tag, await wordsOf(tag));
        for (const text of await page.evaluate(findOverflows))
          found.push(`${screen}, ${tag}: ${text}`);
      }
    });
    assert.deepEqual(found, []);
  },
);
