// The time from a finger's touch to the move, in Chromium, for our site and the baseline's in turn.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../scripts/lib/shell.js";
import { launchChromium } from "../tests/support/browsers.js";
import { serve } from "../tests/support/server.js";
import { median, report } from "./report.js";

const SWIPE_MS = 150;
const STEPS = 9;
const SWIPES = 24;
const WAYS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/** Runs in either page: notes the time from each touch to the first change among the tiles. */
const PROBE = `
  window.delays = [];
  let touched;
  addEventListener("pointerdown", (event) => (touched = event.timeStamp), true);
  const root = document.querySelector("game-2048")?.shadowRoot ?? document;
  new MutationObserver(() => {
    if (touched) delays.push(performance.now() - touched);
    touched = undefined;
  }).observe(root.querySelector(".board-grid, .tile-container"), { subtree: true, childList: true, characterData: true });`;

/**
 * Swipes at a steady speed from the middle of the board, and gives the median delay.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {number} length In CSS pixels.
 */
async function delayOf(browser, url, length) {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const page = await (await browser.newContext(phone)).newPage();
  await page.goto(url);
  await page.locator(".tile-2, .tile-4").first().waitFor();
  await sleep(1000);
  await page.evaluate(PROBE);
  const board = await page.locator("game-2048 .board-grid, .game-container").boundingBox();
  if (!board) throw new Error(`${url} shows no board.`);
  const [x, y] = [board.x + board.width / 2, board.y + board.height / 2];
  const session = await page.context().newCDPSession(page);
  for (let swipe = 0; swipe < SWIPES; swipe++) {
    const [across = 0, down = 0] = WAYS[swipe % 4] ?? [];
    const start = performance.now();
    const sent = [];
    for (let step = 0; step <= STEPS; step++) {
      await sleep(Math.max(0, start + (step * SWIPE_MS) / STEPS - performance.now()));
      const gone = (step * length) / STEPS;
      const touchPoints = [{ x: x + across * gone, y: y + down * gone }];
      // A finger does not wait for the page's answer.
      sent.push(
        session.send("Input.dispatchTouchEvent", {
          type: step ? "touchMove" : "touchStart",
          touchPoints,
        }),
      );
    }
    sent.push(session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }));
    await Promise.all([...sent, sleep(400)]);
  }
  const delays = /** @type {number[]} */ (await page.evaluate("delays"));
  await page.context().close();
  return median(delays);
}

/** @param {{ original?: string }} baselines */
export default async function benchSwipe({ original }) {
  const [ours, theirs] = [
    await serve(join(ROOT, "dist")),
    original ? await serve(original) : undefined,
  ];
  const browser = await launchChromium();
  for (const length of [150, 75]) {
    report(`From touch to move, ${length} px in ${SWIPE_MS} ms, ms`, {
      ours: await delayOf(browser, ours.url, length),
      baseline: theirs && (await delayOf(browser, theirs.url, length)),
      reach: "0.5×",
    });
  }
  await browser.close();
  ours.close();
  theirs?.close();
}
