import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { ENGLISH, languages, wordsOf } from "../support/locales.js";
import { serve } from "../support/server.js";
import { WITH_WORKER, cachedPaths } from "../support/service-worker.js";
import {
  OPEN_BOARD,
  browserTest,
  click,
  eventually,
  hostPage,
  load,
  nextFrame,
  read,
  reload,
  speaks,
  until,
} from "../support/site.js";

const [german, french, arabic] = await Promise.all(["de", "fr", "ar"].map(wordsOf));

browserTest(
  "the site takes the browser's language, and downloads no other, with no flash of English",
  { locale: "de-AT" },
  async ({ open, context }) => {
    const downloaded = [];
    await context.route(/assets\/[\w-]+\.js$/, async (route) => {
      const tag = languages().find((tag) => route.request().url().includes(`/${tag}-`));
      if (tag) {
        downloaded.push(tag);
        // The words come last, so the game has had its chance to show English.
        const page = route.request().frame().page();
        await until(page, () => window.hasWasm);
        await nextFrame(page);
      }
      await route.continue();
    });
    await context.addInitScript(() => {
      for (const name of ["instantiate", "instantiateStreaming"]) {
        const start = WebAssembly[name];
        WebAssembly[name] = (...all) => start(...all).finally(() => (window.hasWasm = true));
      }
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
  await page.locator("dialog .squares").waitFor();
  assert.ok(await isLeftOf("dialog .panel-header button", "dialog .squares"));
  assert.ok(await isLeftOf(".squares button:nth-child(1)", ".squares button:nth-child(2)"));
});
