// A first visit and a key press, in Chromium, for our site and the baseline's in turn.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../scripts/lib/shell.js";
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
const KEYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const PRESSES = 40;

/** Runs in either page before its own scripts: counts elements, and notes the first frames in which
 * a tile exists and shows. The baseline's tiles stay transparent for their first 100 ms. */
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
  });`;

/**
 * @param {Browser} browser
 * @param {"reduce" | "no-preference"} reducedMotion
 */
async function newPage(browser, reducedMotion = "no-preference") {
  const context = await browser.newContext({
    reducedMotion,
    serviceWorkers: "block",
    viewport: { width: 1280, height: 900 },
  });
  await context.addInitScript(PROBE);
  const page = await context.newPage();
  return { page, session: await context.newCDPSession(page), close: () => context.close() };
}

/**
 * @param {Browser} browser
 * @param {Site} site
 */
async function firstVisit(browser, site) {
  const { page, session, close } = await newPage(browser);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", SLOW_LINE);
  await page.goto(site.url);
  const ms = Number(await page.evaluate("firstTile"));
  await page.evaluate("document.fonts.ready");
  const bytes = await page.evaluate(`
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
      .filter((entry) => entry.startTime <= ${ms} || /\\.woff$/.test(entry.name))
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0)`);
  const inDocument = Number(await page.evaluate("inDocument"));
  await close();
  return { ms, inDocument, kilobytes: Number(bytes) / 1000 };
}

/**
 * Each press has time to finish its animation, so all of that is counted.
 * @param {Browser} browser
 * @param {Site} site
 * @param {"reduce" | "no-preference"} reducedMotion
 */
async function keyPress(browser, site, reducedMotion) {
  const { page, session, close } = await newPage(browser, reducedMotion);
  await session.send("Performance.enable");
  await page.goto(site.url);
  await page.evaluate("firstTile");
  const totals = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    const work = metrics.filter(({ name }) => /^(Script|RecalcStyle|Layout)Duration$/.test(name));
    return {
      ms: work.reduce((sum, { value }) => sum + value * 1000, 0),
      made: Number(await page.evaluate("made")),
    };
  };
  const press = async (/** @type {number} */ count, /** @type {number} */ pause) => {
    for (let at = 0; at < count; at++) {
      await page.keyboard.press(KEYS[at % 4] ?? "");
      await sleep(pause);
    }
  };
  await press(12, 100);
  await sleep(1500);
  const before = await totals();
  await press(PRESSES, 320);
  const after = await totals();
  await close();
  return { ms: (after.ms - before.ms) / PRESSES, made: (after.made - before.made) / PRESSES };
}

/** @param {{ original?: string }} baselines */
export default async function benchBrowser({ original }) {
  const folders = original ? [join(ROOT, "dist"), original] : [join(ROOT, "dist")];
  const sites = await Promise.all(folders.map((folder) => serve(folder, { brotli: true })));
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

  const visit = await compare(7, (site) => firstVisit(browser, site));
  report("First visit until playable, KB with brotli", { ...visit("kilobytes"), reach: "56 KB" });
  report("First tile on screen at 1.6 Mbit/s and 150 ms, ms", { ...visit("ms"), reach: "0.95×" });
  report("  until it is in the document, seen or not, ms", visit("inDocument"));
  const animated = await compare(1, (site) => keyPress(browser, site, "no-preference"));
  report("Script, style and layout per key press, ms", { ...animated("ms"), reach: "0.9×" });
  const still = await compare(1, (site) => keyPress(browser, site, "reduce"));
  report("  under reduced motion, ms", { ...still("ms"), reach: "0.5×" });
  report("Elements created per key press", { ...animated("made"), reach: "0" });

  await browser.close();
  sites.forEach((site) => site.close());
}
