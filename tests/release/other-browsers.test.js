import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { FIREFOX, WEBKIT_DRIVER, skipWithout } from "../support/browsers.js";
import { WIN_AND_LOSE, load, read, shown, site } from "../support/site.js";
import { launchWebKit } from "../support/webkit.js";

async function launchFirefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (...args) => page.evaluate(...args),
    press: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

const ready = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined("game-2048");
    await (window.game = document.querySelector("game-2048")).ready;
  });

for (const [name, launch, skip] of [
  [
    "Firefox",
    launchFirefox,
    skipWithout(FIREFOX, "Firefox is missing: install it, or set FIREFOX_PATH"),
  ],
  [
    "WebKit",
    launchWebKit,
    skipWithout(WEBKIT_DRIVER, "WebKit is missing: install webkit2gtk-driver and xvfb"),
  ],
]) {
  test(
    `${name} loads, moves, reloads, hints and ends a game`,
    { skip, timeout: 120_000 },
    async (t) => {
      const page = await launch();
      t.after(() => page.close());
      await page.goto(site.url);
      await ready(page);
      assert.equal((await shown(page)).filter(Boolean).length, 2);
      const sides = await page.evaluate(() => {
        const { width, height } = game.shadowRoot
          .querySelector(".board-grid")
          .getBoundingClientRect();
        return [width, height, Math.min(innerWidth, innerHeight)];
      });
      assert.ok(
        Math.abs(sides[0] - sides[1]) < 1 && sides[0] > 0.45 * sides[2],
        `a square board: ${sides}`,
      );

      for (const key of ["ArrowLeft", "ArrowUp", "d", "s"]) await page.press(key);
      assert.ok((await read(page, "moves")) >= 2);
      const cells = await shown(page);
      await page.reload();
      await ready(page);
      assert.deepEqual(await shown(page), cells);

      assert.ok(await page.evaluate(async () => (await game.hint()).trained));

      await load(page, WIN_AND_LOSE);
      await page.press("ArrowLeft");
      const overlay = () => getComputedStyle(game.shadowRoot.querySelector(".on-over")).display;
      assert.equal(await page.evaluate(overlay), "grid");
    },
  );
}
