// Visits, a first game and a key press, in Chromium, for our site and the baseline's in turn.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../scripts/lib/shell.js";
import { wasmFolder } from "../scripts/lib/wasm.js";
import { toLetters } from "../scripts/vite/common.js";
import { launchChromium } from "../tests/support/browsers.js";
import { serve } from "../tests/support/server.js";
import { median, report } from "./report.js";

/**
 * @typedef {import("playwright-core").Browser} Browser
 * @typedef {Awaited<ReturnType<typeof serve>>} Site
 */

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
/** What each request of a later visit takes. */
const SLOW_ANSWER_MS = 600;
const KEYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const PRESSES = 60;
const KEY_EVERY_MS = 120;
/** A page that asks for nothing for this long has all that it wants. */
const QUIET_MS = 3000;

/** Runs in either page before its own scripts: counts elements, and notes the first frames in which
 * a tile exists and shows. The baseline's tiles stay transparent for their first 100 ms. Our first
 * event comes once the board has taken over from the starter. */
const PROBE = `
  window.made = 0;
  for (const name of ["createElement", "createElementNS"]) {
    const create = Document.prototype[name];
    Document.prototype[name] = function (...args) { window.made++; return create.apply(this, args); };
  }
  window.firstTile = new Promise((resolve) => {
    const look = () => {
      const tile = (document.querySelector("game-2048")?.shadowRoot ?? document).querySelector(".tile-2, .tile-4");
      if (tile) window.inDocument ??= performance.now();
      if (tile && (tile.firstElementChild ?? tile).checkVisibility({ opacityProperty: true })) resolve(performance.now());
      else requestAnimationFrame(look);
    };
    look();
  });
  addEventListener("game-change", () => (window.boardIsUp ??= performance.now()));`;

/**
 * @param {Browser} browser
 * @param {"reduce" | "no-preference"} reducedMotion
 * @param {"allow" | "block"} serviceWorkers
 */
async function newPage(browser, reducedMotion = "no-preference", serviceWorkers = "block") {
  const context = await browser.newContext({
    reducedMotion,
    serviceWorkers,
    viewport: { width: 1280, height: 900 },
  });
  await context.addInitScript(PROBE);
  const page = await context.newPage();
  return { page, session: await context.newCDPSession(page), close: () => context.close() };
}

/**
 * @param {Browser} browser
 * @param {string} url
 */
async function firstVisit(browser, url) {
  const { page, session, close } = await newPage(browser);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(url);
  const ms = Number(await page.evaluate("firstTile"));
  await page.evaluate("document.fonts.ready");
  const bytes = await page.evaluate(`
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
      .filter((entry) => entry.startTime <= ${ms} || /\\.woff$/.test(entry.name))
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0)`);
  const inDocument = Number(await page.evaluate("inDocument"));
  await page.evaluate(`document.querySelector("game-2048")?.ready`);
  const ready = Number(await page.evaluate("window.boardIsUp ?? inDocument"));
  await close();
  return { ms, inDocument, ready, kilobytes: Number(bytes) / 1000 };
}

/**
 * Waits until a page asks for nothing more.
 * @param {Site} site
 */
async function quiet(site) {
  for (let seen = -1; seen < site.requests.length; await sleep(QUIET_MS))
    seen = site.requests.length;
}

/**
 * A second visit, in a new tab. The server holds each answer back, since the browser's own throttling
 * of a page would miss its service worker.
 * @param {Browser} browser
 * @param {Site} site
 */
async function laterVisit(browser, site) {
  const { page: first, close } = await newPage(browser, "no-preference", "allow");
  await first.goto(site.url);
  await first.evaluate("firstTile");
  await quiet(site);
  const page = await first.context().newPage();
  await first.close();
  site.delayAnswers(SLOW_ANSWER_MS);
  await page.goto(site.url, { waitUntil: "commit" });
  const ms = Number(await page.evaluate("firstTile"));
  site.delayAnswers(0);
  await close();
  return { ms };
}

/**
 * All that a visitor downloads by the end of a first game, once its result has shown.
 * @param {Browser} browser
 * @param {Site} site
 */
async function firstGame(browser, site, url = site.url) {
  const { page, close } = await newPage(browser, "reduce");
  site.requests.length = 0;
  await page.goto(url);
  await page.evaluate("firstTile");
  // An embed takes keys only while it has the focus.
  await page.evaluate(`document.querySelector("game-2048:not([input=page])")?.focus()`);
  const over = page.locator("game-2048[data-game-over], .game-message.game-over");
  while ((await over.count()) === 0) for (const key of KEYS) await page.keyboard.press(key);
  // The result asks for more than it shows at first, such as the game's rank.
  await quiet(site);
  await close();
  const files = new Map(site.requests.map(({ path, bytes }) => [path, bytes]));
  return {
    kilobytes: [...files.values()].reduce((sum, bytes) => sum + bytes) / 1000,
    libraries: [...files.keys()].filter(holdsLibrary).length,
  };
}

/**
 * The package has its wasm as letters, inside a script whose name may be any.
 * @param {string} path
 */
function holdsLibrary(path) {
  if (!path.startsWith("/embed/")) return false;
  const wasm = toLetters(readFileSync(join(wasmFolder("release"), "library.wasm")));
  // A script escapes some letters.
  const plain = (/** @type {string} */ text) => text.replaceAll("\\", "");
  return plain(readFileSync(join(ROOT, "dist", path), "utf8")).includes(plain(wasm));
}

/**
 * Serves a page that holds one of the element's scripts and nothing else, and gives its address.
 * @param {Site} site
 * @param {string} script
 */
function hostPage(site, script) {
  const body = `<!doctype html><script type="module" src="embed/${script}"></script><game-2048></game-2048>`;
  site.pages.set(`/${script}.html`, { body });
  return `${site.url}${script}.html`;
}

/**
 * The main thread's own time, so other work on the machine is not counted.
 * @param {Browser} browser
 * @param {Site} site
 * @param {"reduce" | "no-preference"} reducedMotion
 */
async function keyPress(browser, site, reducedMotion) {
  const { page, session, close } = await newPage(browser, reducedMotion);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(site.url);
  await page.evaluate("firstTile");
  const times = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const ms = (/** @type {string} */ kind) =>
      1000 * (metrics.find(({ name }) => name === `${kind}Duration`)?.value ?? NaN);
    return { whole: ms("Task"), work: ms("Script") + ms("RecalcStyle") + ms("Layout") };
  };
  const made = async () => Number(await page.evaluate("made"));
  const press = async (/** @type {number} */ count) => {
    const start = performance.now();
    for (let at = 0; at < count; at++) {
      await sleep(Math.max(0, start + at * KEY_EVERY_MS - performance.now()));
      await page.keyboard.press(KEYS[at % 4] ?? "");
    }
    // Whatever the last key set going belongs to it.
    await sleep(1500);
  };
  await press(12);
  const [madeBefore, before] = [await made(), await times()];
  await press(PRESSES);
  const [after, madeAfter] = [await times(), await made()];
  await close();
  return {
    whole: (after.whole - before.whole) / PRESSES,
    work: (after.work - before.work) / PRESSES,
    made: (madeAfter - madeBefore) / PRESSES,
  };
}

/** @param {{ original?: string }} baselines */
export default async function benchBrowser({ original }) {
  const ourSite = await serve(join(ROOT, "dist"), { brotli: true });
  const sites = original ? [ourSite, await serve(original, { brotli: true })] : [ourSite];
  const browser = await launchChromium();

  /**
   * @template {Record<string, number>} Figures
   * @param {number} rounds
   * @param {(site: Site) => Promise<Figures>} measure
   */
  async function compare(rounds, measure) {
    /** @type {Figures[][]} */
    const runs = sites.map(() => []);
    for (let round = 0; round < rounds; round++) {
      for (const [at, site] of sites.entries()) runs[at]?.push(await measure(site));
    }
    return (/** @type {keyof Figures} */ figure) => {
      const [ours = NaN, baseline] = runs.map((run) =>
        median(run.map((figures) => figures[figure] ?? NaN)),
      );
      return { ours, baseline };
    };
  }

  const visit = await compare(15, (site) => firstVisit(browser, site.url));
  report("Downloaded until the first tile, KB with brotli", {
    ...visit("kilobytes"),
    reach: "56 KB",
  });
  const game = await compare(1, (site) => firstGame(browser, site));
  report("  by the end of a first game, without the coach", {
    ...game("kilobytes"),
    reach: "155 KB",
  });
  report("First tile in the document at 1.6 Mbit/s and 150 ms, ms", {
    ...visit("inDocument"),
    reach: "1×",
  });
  report("  until it shows, ms", visit("ms"));
  report("  until the buttons work too, ms", visit("ready"));
  const later = await compare(5, (site) => laterVisit(browser, site));
  report("A later visit's first tile, at 600 ms a request, ms", { ...later("ms"), reach: "0.4×" });
  const embed = await firstVisit(browser, hostPage(ourSite, "lazy.js"));
  report("The light script before its first tile, KB with brotli", {
    ours: embed.kilobytes,
    reach: "58 KB",
  });
  report("  its first tile, ms", { ours: embed.inDocument });
  report("  until it is `ready`, ms", { ours: embed.ready });
  const embedGame = await firstGame(browser, ourSite, hostPage(ourSite, "lazy.js"));
  report("  by the end of a game, with no list shown", { ours: embedGame.kilobytes });
  report("  requests for the library's wasm", { ours: embedGame.libraries, reach: "0" });
  const mini = await firstGame(browser, ourSite, hostPage(ourSite, "mini.js"));
  report("mini.js and its page, by the end of a game", { ours: mini.kilobytes, reach: "76 KB" });

  const animated = await compare(5, (site) => keyPress(browser, site, "no-preference"));
  report("The whole main thread's time a key, one every 120 ms, ms", {
    ...animated("whole"),
    reach: "0.9×",
  });
  report("  script, style and layout alone, ms", animated("work"));
  const still = await compare(5, (site) => keyPress(browser, site, "reduce"));
  report("The same under reduced motion, ms", still("whole"));
  report("  script, style and layout alone, ms", { ...still("work"), reach: "0.5×" });
  report("Elements created a key", { ...animated("made"), reach: "0" });

  await browser.close();
  sites.forEach((site) => site.close());
}
