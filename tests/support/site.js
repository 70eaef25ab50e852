// One browser and one server of dist/ for each test file, and a fresh profile for each test.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT } from "../../scripts/lib/shell.js";
import { NO_CHROMIUM, launchChromium, launchShell } from "./browsers.js";
import { makeRepeatable } from "./repeatable.js";
import { serve } from "./server.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const WIN_AND_LOSE = "1024 1024 8 16 / 8 16 32 64 / 16 32 64 128 / 32 64 128 256";
/** Every direction moves. */
export const OPEN_BOARD = "0 0 0 0 / 0 2 0 0 / 0 0 8 0 / 0 0 0 0";

/** How long a wait lasts before it fails. */
const TIMEOUT_MS = 30_000;

let launched;
export const site = await serve(join(ROOT, "dist"));

after(async () => {
  site.close();
  await (await launched)?.close();
});

/**
 * A test with `open(path)`. It fails on any uncaught error, and on any other origin's request.
 * With `launch` options, even none, it has a whole Chromium of its own in place of the shell.
 */
export function browserTest(name, options, body) {
  if (!body) return browserTest(name, {}, options);
  const { timeout = 120_000, launch, ...profile } = options;
  test(name, { skip: NO_CHROMIUM, timeout }, async (t) => {
    const browser = await (launch ? launchChromium(launch) : (launched ??= launchShell()));
    const context = await browser.newContext({ serviceWorkers: "block", ...profile });
    context.setDefaultTimeout(TIMEOUT_MS);
    t.after(() => (launch ? browser : context).close());
    await makeRepeatable(context);
    const failures = [];
    context.on("weberror", (event) => failures.push(event.error().stack));
    context.on("request", (request) => {
      if (!/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
        failures.push(request.url());
    });
    const open = async (path = "") => {
      const page = await context.newPage();
      await page.goto(new URL(path, site.url).href);
      await ready(page);
      return page;
    };
    await body({ open, context, t });
    assert.deepEqual(failures, []);
  });
}

/** Waits for the page's first game with all its layers, and names it `game` there. */
export async function ready(page) {
  await page.waitForSelector("game-2048[data-ready]", { state: "attached" });
  await page.waitForSelector("game-2048 .overlay", { state: "attached" });
  await page.evaluate(() => void (window.game = document.querySelector("game-2048")));
}

/** Fills `localStorage` before the first visit. */
export const prefill = (context, keys) =>
  context.addInitScript(
    (keys) => location.host && !localStorage.length && Object.assign(localStorage, keys),
    keys,
  );

export async function reload(page) {
  await historyRests(page);
  await page.reload();
  await ready(page);
}

export const load = (page, text) => page.evaluate((text) => game.load(text), text);

export const read = (page, name) => page.evaluate((name) => game[name], name);

export const setAttributes = (page, attributes) =>
  page.evaluate(
    (all) => Object.entries(all).forEach((pair) => game.setAttribute(...pair)),
    attributes,
  );

/** The board as its cells' text shows it. */
export const shown = (page) =>
  page.evaluate(() =>
    [...game.shadowRoot.querySelectorAll(".grid-cell")].map((cell) => Number(cell.textContent)),
  );

/** Makes this many moves, or fewer if the game ends. */
export const play = (page, count) =>
  page.evaluate((count) => {
    const directions = ["left", "down", "right", "up"];
    for (let made = 0; made < count && !game.over; made++) {
      directions.some((_, turn) => game.move(directions[(game.moves + turn) % 4]));
    }
  }, count);

/** Starts noting the game's events. The result gives those since it was last called. */
export async function listen(page) {
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["start", "move", "win", "over", "change", "error"]) {
      game.addEventListener(`game-${name}`, ({ detail }) => window.heard.push({ name, ...detail }));
    }
  });
  return () => page.evaluate(() => window.heard.splice(0));
}

/** Waits until `check`, run in the page, is true. */
export const until = (page, check, argument) =>
  page.waitForFunction(check, argument, { polling: 25 });

/** Waits until `check`, run here, gives something true, and gives that. */
export async function eventually(check) {
  const deadline = Date.now() + TIMEOUT_MS;
  // Each look costs milliseconds of processor time, so a long wait looks less often.
  for (let pause = 10; ; pause = Math.min(2 * pause, 160)) {
    const found = await check();
    if (found) return found;
    assert.ok(Date.now() < deadline, `never true: ${check}`);
    await sleep(pause);
  }
}

/** Waits until the page and the board are both in this language. */
export const speaks = (page, tag, { board, site }) =>
  until(
    page,
    ([tag, score, menu]) =>
      document.documentElement.lang === tag &&
      game.shadowRoot.querySelector(".score").textContent === score &&
      document.querySelector("#menu span").textContent === menu,
    [tag, board.score, site.menu],
  );

/** Waits until the page has drawn all that it has done so far. */
export const nextFrame = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

export const settled = (page) =>
  page.evaluate(() =>
    Promise.allSettled(game.shadowRoot.getAnimations().map((each) => each.finished)),
  );

export const library = (page, call, argument) =>
  page.evaluate(([call, argument]) => game.library[call](argument), [call, argument]);

let hosts = 0;

/** Serves a host's page, and gives its path. `SCRIPT` stands for the element's script tag. */
export function hostPage(html, { headers, server = site } = {}) {
  const script = `<script type="module" src="${site.url}embed/game-2048.js"></script>`;
  const path = `host-${++hosts}.html`;
  server.pages.set(`/${path}`, {
    body: `<!doctype html><title>Host</title>${html.replace("SCRIPT", script)}`,
    headers,
  });
  return server.url + path;
}

const IN_MENU = [
  "Board size",
  "Your games",
  "Ranking",
  "Open a file",
  "How to play",
  "Lessons",
  "Warnings",
  "Review this game",
  "Your mistakes",
  "Watch the coach play",
  "Set up a position",
  "Hints for another game",
  "Settings",
  "Your data",
];

/** A closed panel leaves its history entry a moment later, which would cancel a navigation. */
const historyRests = (page) =>
  until(page, () => (history.state?.panels ?? 0) <= document.querySelectorAll("dialog").length);

/** Clicks the topmost button with exactly this name. One of the menu's is reached through Menu. */
export async function click(page, name) {
  const panels = page.locator("dialog[open]");
  if (IN_MENU.includes(name) && (await panels.count()) === 0) {
    await page.locator("#menu").click();
    await panels.waitFor();
  }
  const scope = (await panels.count()) > 0 ? panels.last() : page;
  const buttons = scope.getByRole("button", { name, exact: true });
  // A finished game has one on its result, and one in its row.
  await (name === "Share" ? buttons.first() : buttons).click();
  await historyRests(page);
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export async function copied(page, button) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await click(page, button);
  return eventually(() => page.evaluate(() => navigator.clipboard.readText()));
}

/** The coach answers in turn, so five questions outlast a warning's verdicts on a board's four moves. */
export async function verdictsIn(page) {
  for (let turn = 0; turn < 5; turn++) await page.evaluate(() => game.review());
}
