// What only Firefox does: it remembers a failed import(), and it can resist fingerprinting.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { ROOT } from "../../scripts/lib/shell.js";
import { FIREFOX, skipWithout } from "../support/browsers.js";
import { WIN_AND_LOSE, eventually, load, site } from "../support/site.js";

const skip = skipWithout(FIREFOX, "Firefox is missing: install it, or set FIREFOX_PATH");
const LATE_SCRIPT = /^(layers|board-coach|game-library|on-demand|de)-.*\.js$/;

async function openSite(t, extraPrefsFirefox) {
  const options = { browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox };
  const browser = await puppeteer.launch(options);
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.evaluate(async () => {
    await customElements.whenDefined("game-2048");
    await (window.game = document.querySelector("game-2048")).ready;
  });
  return page;
}

const shows = (page, selector) =>
  eventually(() =>
    page.evaluate((selector) => {
      const found = document.querySelector(selector) ?? game.shadowRoot.querySelector(selector);
      return found?.checkVisibility();
    }, selector),
  );

test("scripts that failed to download come on a later try, with no reload", { skip }, async (t) => {
  const scripts = readdirSync(join(ROOT, "dist/assets")).filter((name) => LATE_SCRIPT.test(name));
  for (const name of scripts) site.pages.set(`/assets/${name}`, { body: "", status: 503 });
  t.after(() => site.pages.clear());
  const page = await openSite(t, { "dom.serviceWorkers.enabled": false });
  await page.evaluate(() => void (game.locale = "de"));
  const failures = await page.evaluate(() =>
    Promise.all([game.hint(), game.library.games()].map((call) => call.catch(({ code }) => code))),
  );
  assert.deepEqual(failures, ["download-failed", "download-failed"]);
  await eventually(() => site.requests.some(({ path }) => path.startsWith("/assets/de-")));

  site.pages.clear();
  await load(page, WIN_AND_LOSE);
  await page.evaluate(() => game.hint());
  await shows(page, ".advice.shown");
  await page.evaluate(() => void (game.locale = "de-AT"));
  await shows(page, ".game[lang=de]");
});

// Later screens import the app by its address, whose failure only a reload makes Firefox forget.
test("Retry brings an app that failed to download, and keeps the game", { skip }, async (t) => {
  const app = readdirSync(join(ROOT, "dist/assets")).find((name) => /^app-.*\.js$/.test(name));
  site.pages.set(`/assets/${app}`, { body: "", status: 503 });
  t.after(() => site.pages.clear());
  const page = await openSite(t, { "dom.serviceWorkers.enabled": false });
  const record = await page.evaluate(() => (game.move("left") || game.move("right"), game.record));
  await page.click("#menu");
  await shows(page, "#download-failed");

  site.pages.clear();
  await Promise.all([page.waitForNavigation(), page.click("#download-failed button")]);
  await page.waitForSelector("game-2048[data-ready]");
  await page.evaluate(() => void (window.game = document.querySelector("game-2048")));
  await page.click("#menu");
  await shows(page, "dialog.menu");
  assert.equal(await page.evaluate(() => game.record), record);
});

test("under resistFingerprinting there is no picture, and a word", { skip }, async (t) => {
  const page = await openSite(t, { "privacy.resistFingerprinting": true });
  await load(page, WIN_AND_LOSE);
  await page.keyboard.press("ArrowLeft");
  await shows(page, "#share");
  await page.evaluate(() => document.querySelector("#share").click());
  await shows(page, "dialog [role=alert]");
  const text = await page.evaluate(() => document.querySelector("dialog").textContent);
  assert.match(text, /could not be drawn/);
  assert.equal(await page.$("dialog img"), null);
});
