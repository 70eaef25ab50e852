// A first visit, while the board's wasm is still on its way.
import { expect, test } from "../support/fixtures.js";
import {
  PHONE,
  button,
  centre,
  click,
  eventually,
  expectGame,
  expectPanels,
} from "../support/game.js";
import { expectText, fingers, heard, nextFrame, press, problems, read } from "../support/game.js";
import { library, ready, reload, set, shown, visit } from "../support/game.js";
import { expectKept } from "../support/storage.js";

const BOARD_FILE = /site-.*\.wasm|board-letters/;
const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/** Opens a page, and gives the request for its board, which is left waiting. */
async function visitWithoutBoard(page, url) {
  const held = new Promise((hold) => void page.route(BOARD_FILE, hold, { times: 1 }));
  await page.goto(url, { waitUntil: "commit" });
  return held;
}

async function letBoardIn(page, request) {
  await request.continue();
  await ready(page);
}

const scores = (page) => page.locator(".js-score, .js-best-score").allTextContents();

const places = (page) =>
  page
    .locator("game-2048")
    .locator(".board-grid, .tally, .status-text, .toolbar button, #menu")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

for (const path of ["", "embed/", "embed/?size=3x5&goal=64&seed=7"]) {
  test(`/${path} plays before the board has loaded, which goes on with that game`, async ({
    page,
  }) => {
    const request = await visitWithoutBoard(page, path);
    await page.locator("game-2048 .board-grid").focus();
    await press(page, ...ARROWS, ...ARROWS, ...ARROWS);
    const [cells, points] = [await shown(page), await scores(page)];
    expect(Number(points[0])).toBeGreaterThan(0);
    await letBoardIn(page, request);
    await expectGame(page, { cells, aids: path.includes("seed") ? ["seed"] : [] });
    expect([await shown(page), await scores(page)]).toEqual([cells, points]);
    await expect(page.locator("game-2048 .board-grid")).toBeFocused();
    const moves = await read(page, "moves");
    expect(await heard(page, "start")).toHaveLength(1);
    expect(await heard(page, "move")).toHaveLength(moves);

    // Only the board takes keys now.
    await press(page, "u");
    await expectGame(page, { moves: moves - 1 });
    await press(page, "y", ...ARROWS);
    const record = await read(page, "record");
    await reload(page);
    await expectGame(page, { record });
    await expectKept(page, [record]);
  });
}

test("nothing moves as the board takes over, and no later visit has a starter", async ({
  page,
}) => {
  const request = await visitWithoutBoard(page, "");
  await expect(page.locator("#empty-board")).toBeHidden();
  const before = [await shown(page), await places(page)];
  await letBoardIn(page, request);
  expect([await shown(page), await places(page)]).toEqual(before);

  await visitWithoutBoard(page, "");
  await page.waitForFunction(() => game?.shadowRoot);
  await nextFrame(page);
  expect(await shown(page)).toEqual([]);
});

test("its moves outlast a closed page, and a failed download", async ({ page }) => {
  await visitWithoutBoard(page, "");
  await press(page, ...ARROWS);
  let cells = await shown(page);
  await visit(page, "");
  await expectGame(page, { cells });

  const request = await visitWithoutBoard(page, "embed/?storage-key=");
  await page.locator(".board-grid").focus();
  await press(page, ...ARROWS);
  cells = await shown(page);
  await request.abort();
  await click(page, "Retry");
  await expectGame(page, { cells });
});

test("buttons that are pressed meanwhile act once the board is there", async ({ page }) => {
  const request = await visitWithoutBoard(page, "");
  // A button that is greyed out holds nothing up.
  await button(page, "Redo").dispatchEvent("click");
  await press(page, ...ARROWS);
  await click(page, "New game");
  // No move is made in a game that is about to go.
  const cells = await shown(page);
  await press(page, ...ARROWS);
  expect(await shown(page)).toEqual(cells);
  await expect(page.locator("game-2048 .board-grid")).toHaveCSS("opacity", "0.6");
  await click(page, "Menu");
  await letBoardIn(page, request);
  await expect(page.locator("game-2048 .board-grid")).toHaveCSS("opacity", "1");
  await expectGame(page, { moves: 0 });
  await expectPanels(page, "Menu");
  await press(page, "Escape");
  await expect(button(page, "Back to last game")).toBeVisible();
});

for (const [rules, name, card] of [
  ["goal=8", "win", "Keep going"],
  ["size=2x4", "over", "Play again"],
]) {
  test(`the move that brings game-${name} is left to the board, after ready`, async ({
    page,
    host,
  }) => {
    const url = host(`<game-2048 input=page ${rules}></game-2048>`, { script: "lazy.js" });
    const request = await visitWithoutBoard(page, url);
    await page.evaluate(async (name) => {
      game.ready.then(() => game.addEventListener(`game-${name}`, () => (window.isHeard = true)));
      // A change of looks does not stop play.
      game.theme = "dark";
      for (let turn = 0; turn < 1000; turn++) {
        const key = `Arrow${["Left", "Down", "Right", "Up"][turn % 4]}`;
        await dispatchEvent(new KeyboardEvent("keydown", { key }));
      }
    }, name);
    await letBoardIn(page, request);
    await expect(button(page, card)).toBeVisible();
    expect(await page.evaluate(() => window.isHeard)).toBe(true);
  });
}

test("a returning player's board downloads beside the first script", async ({ page }) => {
  await visit(page, "");
  await page.route(/index-.*\.js/, () => {});
  await Promise.all([page.waitForRequest(BOARD_FILE), page.reload({ waitUntil: "commit" })]);
});

test("it gives way to a host that changes its mind", async ({ page, host }) => {
  const url = (key) => host(`<game-2048 input=page storage-key=${key}>`, { script: "lazy.js" });
  for (const [key, change] of [
    ["a", { size: 5 }],
    ["b", { storageKey: "other" }],
  ]) {
    const request = await visitWithoutBoard(page, url(key));
    await press(page, ...ARROWS);
    const cells = await shown(page);
    await set(page, change);
    await press(page, ...ARROWS);
    await letBoardIn(page, request);
    await expectGame(page, { moves: 0, rows: change.size ?? 4 });
    await visit(page, url(key));
    await library(page, "resume", (await library(page, "games"))[0].id);
    await expectGame(page, { cells });
  }
});

test("a bad attribute is left to the board, which names it once", async ({ page }) => {
  await visit(page, "embed/?size=9");
  await expectGame(page, { rows: 4 });
  expect(await problems(page)).toEqual(["bad-size"]);
});

test("an element that leaves the page meanwhile takes no keys, and keeps its game", async ({
  page,
  host,
}) => {
  const request = await visitWithoutBoard(
    page,
    host("<game-2048 input=page storage-key=''>", { script: "lazy.js" }),
  );
  await press(page, ...ARROWS);
  const cells = await shown(page);
  const removed = await page.evaluateHandle(() => document.body.removeChild(game));
  await press(page, ...ARROWS);
  await request.continue();
  await removed.evaluate((game) => document.body.append(game));
  await expectGame(page, { cells });
  expect(await shown(page)).toEqual(cells);
});

test.describe("on a German phone", () => {
  test.use({ ...PHONE, locale: "de-DE" });

  test("the tiles take swipes before the words have come, and no English shows", async ({
    page,
  }) => {
    const words = new Promise((hold) => void page.route(/assets\/de-/, hold));
    const request = await visitWithoutBoard(page, "");
    await expect(page.locator("game-2048 .game")).not.toHaveText(/[a-z]/i);
    await expect(page.locator(".toolbar")).toBeHidden();
    const [dealt, [x, y]] = [await shown(page), await centre(page.locator("game-2048 .backdrop"))];
    const { swipe } = await fingers(page);
    for (const across of [-80, 80]) await swipe([x, y], [x + across, y]);
    const cells = await shown(page);
    expect(cells).not.toEqual(dealt);
    await (await words).continue();
    await expectText(page, "Neues Spiel");
    await letBoardIn(page, request);
    await expectGame(page, { cells });
  });

  test("the board waits for a finger that is down", async ({ page }) => {
    const request = await visitWithoutBoard(page, "embed/?seed=7");
    const [[x, y], { touch }] = [await centre(page.locator(".backdrop")), await fingers(page)];
    // However slow the machine, the finger is not down for too long.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await touch("Start", { x, y });
    await page.evaluate(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (...all) =>
        instantiate(...all).finally(() => (window.hasBoard = true));
    });
    await request.continue();
    await eventually(() => page.evaluate(() => window.hasBoard)).toBe(true);
    await touch("Move", { x, y: y + 90 });
    await touch("End");
    await expectGame(page, { moves: 1 });
  });
});
