// Playing the game in a page, and reading it. There, `game` is the page's first element.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Game } from "game-2048-element/engine";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const GAME = '<game-2048 style="width: 400px"></game-2048>';

/** Every direction moves. */
export const OPEN_BOARD = "0 0 0 0 / 0 2 0 0 / 0 0 8 0 / 0 0 0 0";
/** Left wins. */
export const WIN = "1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0";
/** Left wins, and leaves no move. */
export const WIN_AND_LOSE = "1024 1024 8 16 / 8 16 32 64 / 16 32 64 128 / 32 64 128 256";
/** Up is a mistake: it opens the corner. */
export const TIDY = "0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128";

export function nameGame() {
  const get = () => document.querySelector("game-2048");
  Object.defineProperty(window, "game", { get, configurable: true });
}

/** Waits for the page's first game, with its cards. */
export const ready = (page) =>
  page.locator("game-2048[data-ready] .overlay").first().waitFor({ state: "attached" });

export async function visit(page, url) {
  await page.goto(url);
  await ready(page);
  return page;
}

/** A closed panel leaves its history entry a moment later, which would cancel a navigation. */
const historyRests = (page) =>
  page.waitForFunction(
    () => (history.state?.panels ?? 0) <= document.querySelectorAll("dialog").length,
  );

export async function reload(page) {
  await historyRests(page);
  await page.reload();
  await ready(page);
}

/** `expect.poll`, with shorter pauses than its own. */
export const eventually = (look, message) =>
  expect.poll(look, { message, intervals: [10, 25, 50, 100, 200] });

export const read = (page, name) => page.evaluate((name) => game[name], name);

export const readAll = (page, names) =>
  page.evaluate((names) => Object.fromEntries(names.map((name) => [name, game[name]])), names);

/** Waits until the game's properties have these values. */
export const expectGame = (page, expected) =>
  eventually(() => readAll(page, Object.keys(expected))).toEqual(expected);

export const set = (page, properties) =>
  page.evaluate((properties) => void Object.assign(game, properties), properties);

export const call = (page, name, ...values) =>
  page.evaluate(([name, values]) => game[name](...values), [name, values]);

export const library = (page, name, ...values) =>
  page.evaluate(([name, values]) => game.library[name](...values), [name, values]);

export const load = (page, text) => call(page, "load", text);

/** Makes this many moves, the four directions in turn. With no count, it plays to the end. */
export const play = (page, count = Infinity) =>
  page.evaluate((count) => {
    const directions = ["left", "down", "right", "up"];
    for (let made = 0; made < count && !game.over; made++)
      directions.some((_, turn) => game.move(directions[(game.moves + turn) % 4]));
  }, count);

/** A game that is played in Node, the four directions in turn. On 8×8 that never ends. */
export function played(options, moves = Infinity) {
  const game = new Game(options);
  for (let turn = 0; game.moves < moves && !game.over; turn++)
    game.move(["left", "down", "right", "up"][turn % 4]);
  return game;
}

/** Undoes some moves, then makes another than the one that was made there. Gives the record. */
export const branch = (page, count) =>
  page.evaluate((count) => {
    for (let undone = 1; undone < count; undone++) game.undo();
    const givenUp = game.record;
    for (const direction of ["left", "down", "right", "up"]) {
      game.undo();
      if (!game.move(direction)) game.redo();
      if (game.record !== givenUp) return game.record;
    }
    throw new Error("There is no other move.");
  }, count);

/** The board as its cells' text shows it. */
export const shown = (page) =>
  page.evaluate(() =>
    [...game.shadowRoot.querySelectorAll(".grid-cell")].map((cell) => Number(cell.textContent)),
  );

/** The details of the visit's events of one kind, such as "move". */
export const heard = (page, name) =>
  page.evaluate((name) => window.heard.filter((event) => event.name === name), name);

/** The codes of the visit's `game-error` events. */
export const problems = async (page) => (await heard(page, "error")).map(({ code }) => code);

export const nextFrame = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

export const settled = (page) =>
  page.evaluate(() =>
    Promise.allSettled(game.shadowRoot.getAnimations().map((each) => each.finished)),
  );

/** The coach answers in turn, so five questions outlast a warning's verdicts on four moves. */
export async function verdictsIn(page) {
  for (let turn = 0; turn < 5; turn++) await call(page, "review");
}

export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Gives `touch(type, ...points)`, and `swipe(...points)` for one finger's whole path. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
  async function swipe(...points) {
    for (const [at, [x, y]] of points.entries()) await touch(at ? "Move" : "Start", { x, y });
    await touch("End");
  }
  return { touch, swipe };
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The button with this whole name, in the top panel or else on the page. */
export const button = (page, name) =>
  page
    .locator("dialog[open]:not(:has(~ dialog[open])), body:not(:has(dialog[open]))")
    .getByRole("button", { name, exact: true });

export async function click(page, ...names) {
  // A tab behind another draws one frame a second, and a click waits for two.
  await page.bringToFront();
  for (const name of names) {
    await button(page, name).click();
    await historyRests(page);
  }
}

/** Chooses an item of the site's menu, by the list that it is in, and waits for the menu to go. */
export async function choose(page, ...names) {
  await page.bringToFront();
  await page.locator("#menu").click();
  await page.locator("dialog.menu").waitFor();
  await click(page, ...names);
  await page.locator("dialog.menu").first().waitFor({ state: "detached" });
}

export async function chooseSize(page, size) {
  await choose(page, "Board size");
  await click(page, size);
}

export async function closePanels(page) {
  const panels = page.locator("dialog");
  for (let count = await panels.count(); count > 0; count--) {
    await panels.last().locator(".panel-header button").last().click();
    await expect(panels).toHaveCount(count - 1);
    await historyRests(page);
  }
}

/** Waits until exactly the panels with these titles are open. */
export async function expectPanels(page, ...titles) {
  const open = () =>
    page.locator("dialog[open]").evaluateAll((all) => all.map((each) => each.ariaLabel));
  await eventually(open).toEqual(titles);
  await page.waitForFunction((count) => (history.state?.panels ?? 0) === count, titles.length);
}

export const expectText = (scope, text) => expect(scope.getByText(text).first()).toBeVisible();

export const followLink = (page, hash) => page.evaluate((hash) => (location.hash = hash), hash);

export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await click(page, name);
  await eventually(clipboard).not.toBe("");
  return clipboard();
}

/** Gives `content` to the file chooser that a button opens. By default, that is the menu's. */
export async function openFile(page, content, name) {
  const chooser = page.waitForEvent("filechooser");
  await (name ? click(page, name) : choose(page, "Games", "Open a file"));
  const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(content) };
  await (await chooser).setFiles(file);
}

export async function savedFile(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return readFileSync(await download.path());
}

/** For a page: `drawn` lists the text that is drawn on any canvas. */
export function watchCanvas() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.drawn = [];
  CanvasRenderingContext2D.prototype.fillText = function (...all) {
    window.drawn.push(all[0]);
    fillText.apply(this, all);
  };
}

/** For a page: `locks` counts the wake locks that it holds. */
export function countWakeLocks() {
  window.locks = 0;
  navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
}
