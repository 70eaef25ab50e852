// Firefox and WebKit, which Playwright cannot drive as they are installed, and old browsers.
import puppeteer from "puppeteer-core";
import { FIREFOX, WEBKIT_DRIVER } from "../support/browsers.js";
import { expect, needs, test } from "../support/fixtures.js";
import { GAME, OPEN_BOARD, WIN_AND_LOSE, call, eventually, expectGame } from "../support/game.js";
import { library, load, play, press, read, reload, set, shown, visit } from "../support/game.js";
import { cacheNames, controlled, deploy, otherRelease, takeDown } from "../support/offline.js";
import { updateWorker } from "../support/offline.js";
import { readText } from "../support/paths.js";
import { stored } from "../support/storage.js";
import { launchWebKit } from "../support/webkit.js";

/** Each fixture launches its browser, and gives a page. */
const browserTest = test.extend({
  /* eslint no-empty-pattern: "off" -- Playwright reads a fixture's needs from its first parameter. */
  async firefox({}, use) {
    needs(FIREFOX, "Firefox");
    let browser;
    await use(async (extraPrefsFirefox) => {
      browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: FIREFOX,
        extraPrefsFirefox,
      });
      return browser.newPage();
    });
    await browser?.close();
  },
  async webkit({}, use) {
    needs(WEBKIT_DRIVER, "WebKit's driver");
    const page = await launchWebKit();
    await use(page);
    await page.close();
  },
});

const started = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined("game-2048");
    await (window.game = document.querySelector("game-2048")).ready;
  });

async function start(page, site) {
  await page.goto(site.url);
  await started(page);
}

function expectShown(page, selector) {
  const isShown = (selector) =>
    (
      document.querySelector(selector) ?? game.shadowRoot.querySelector(selector)
    )?.checkVisibility();
  return eventually(() => page.evaluate(isShown, selector), selector).toBe(true);
}

async function expectPlays(page, site) {
  await start(page, site);
  expect((await shown(page)).filter(Boolean)).toHaveLength(2);
  const [width, height, room] = await page.evaluate(() => {
    const { width, height } = game.shadowRoot.querySelector(".board-grid").getBoundingClientRect();
    return [width, height, Math.min(innerWidth, innerHeight)];
  });
  expect(Math.abs(width - height)).toBeLessThan(1);
  expect(width).toBeGreaterThan(0.45 * room);

  await press(page, "ArrowLeft", "ArrowUp", "d", "s");
  expect(await read(page, "moves")).toBeGreaterThanOrEqual(2);
  const cells = await shown(page);
  await page.reload();
  await started(page);
  expect(await shown(page)).toEqual(cells);
  expect((await call(page, "hint")).trained).toBe(true);
  await load(page, WIN_AND_LOSE);
  await press(page, "ArrowLeft");
  await expectShown(page, ".on-over");
}

browserTest("WebKit loads, moves, reloads, hints and ends a game", ({ webkit, site }) =>
  expectPlays(webkit, site),
);

browserTest(
  "Firefox does so too, and deletes an old build's cache at the next visit",
  async ({ firefox, site }) => {
    const page = await firefox();
    await expectPlays(page, site);
    await controlled(page);
    const old = (await cacheNames(page)).find((name) => name.startsWith("game-2048 "));
    deploy(site, otherRelease());
    expect(await updateWorker(page)).toBe("activated");
    expect(await cacheNames(page)).toContain(old);
    await page.reload();
    await eventually(() => cacheNames(page)).not.toContain(old);
  },
);

browserTest(
  "Firefox, which remembers a failed import, gets scripts on a later try",
  async ({ firefox, site }) => {
    const page = await firefox({ "dom.serviceWorkers.enabled": false });
    takeDown(site, "layers|board-coach|game-library|on-demand|de");
    await start(page, site);
    await set(page, { locale: "de" });
    const codes = () =>
      Promise.all([game.hint(), game.library.games()].map((it) => it.catch(({ code }) => code)));
    expect(await page.evaluate(codes)).toEqual(["download-failed", "download-failed"]);
    await eventually(() => site.requests.some(({ path }) => path.startsWith("/assets/de-"))).toBe(
      true,
    );
    site.pages.clear();
    await load(page, WIN_AND_LOSE);
    await call(page, "hint");
    await expectShown(page, ".advice.shown");
    await set(page, { locale: "de-AT" });
    await expectShown(page, ".game[lang=de]");
  },
);

// Later screens import the app by its address, whose failure only a reload makes Firefox forget.
browserTest(
  "in Firefox, Retry brings an app that failed, and keeps the game",
  async ({ firefox, site }) => {
    const page = await firefox({ "dom.serviceWorkers.enabled": false });
    takeDown(site, "app");
    await start(page, site);
    await play(page, 1);
    const record = await read(page, "record");
    await page.click("#menu");
    await expectShown(page, "#download-failed");
    site.pages.clear();
    await Promise.all([page.waitForNavigation(), page.click("#download-failed button")]);
    await started(page);
    await page.click("#menu");
    await expectShown(page, "dialog.menu");
    await expectGame(page, { record });
  },
);

browserTest(
  "under Firefox's resistFingerprinting there is no picture, and a word",
  async ({ firefox, site }) => {
    const page = await firefox({ "privacy.resistFingerprinting": true });
    await start(page, site);
    await load(page, WIN_AND_LOSE);
    await press(page, "ArrowLeft");
    await expectShown(page, "#share");
    await page.$eval("#share", (share) => share.click());
    await expectShown(page, "dialog [role=alert]");
    expect(await page.$eval("dialog", (dialog) => dialog.textContent)).toContain(
      "could not be drawn",
    );
    expect(await page.$("dialog img")).toBeNull();
  },
);

// The oldest browsers cannot be installed, so Chromium is made to lack what they do.

test("Chrome 111, which compiles little wasm at once, runs every entry", async ({
  page,
  site,
  host,
}) => {
  await page.addInitScript(() => {
    function refuse() {
      throw new RangeError("WebAssembly.Compile is disallowed on the main thread");
    }
    const construct = (Module, [bytes]) => (bytes.length > 4096 ? refuse() : new Module(bytes));
    WebAssembly.Module = new Proxy(WebAssembly.Module, { construct });
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: refuse });
  });
  for (const [at, address] of ["", "embed/", host(GAME)].entries()) {
    await visit(page, address);
    await load(page, OPEN_BOARD);
    expect(await call(page, "hint")).toBeTruthy();
    await play(page);
    expect(await library(page, "games")).toHaveLength(at + 1);
  }
  site.pages.set("/engine.js", { body: readText("lib/engine.js") });
  const engine = await page.evaluateHandle(() => import("/engine.js"));
  const gain = () =>
    engine.evaluate(({ slide }) => slide([2, 2, ...Array(14).fill(0)], "left").gain);
  await expect(gain()).rejects.toThrow("disallowed on the main thread");
  await engine.evaluate(({ init }) => init());
  expect(await gain()).toBe(4);
});

test("Firefox 113, with no ARIA properties or list of databases, has labels and recovers", async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of Object.getOwnPropertyNames(Element.prototype))
      if (/^(role$|aria)/.test(name)) delete Element.prototype[name];
    delete IDBFactory.prototype.databases;
  });
  await visit(page, "?lang=de");
  await play(page, 9);
  await stored(page);
  // As after a crash, before `localStorage` reached the disk.
  await page.addInitScript(() => localStorage.clear());
  await reload(page);
  await expectGame(page, { moves: 9 });
  await play(page);
  for (const selector of [
    "[role=timer]",
    ".on-over .card[aria-label]",
    "#games:not([aria-label=Games])",
  ])
    await expect(page.locator(selector)).toBeAttached();
});
