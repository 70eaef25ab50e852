// The menu and the panels under real taps, double clicks and the browser's Back.
import assert from "node:assert/strict";
import { backupOf } from "../support/backups.js";
import {
  OPEN_BOARD,
  PHONE,
  browserTest,
  click,
  eventually,
  library,
  load,
  nextFrame,
  play,
  prefill,
  read,
  ready,
  reload,
  setAttributes,
  site,
  until,
} from "../support/site.js";

const panels = (page) =>
  page.locator("dialog[open]").evaluateAll((all) => all.map((each) => each.ariaLabel));
const shows = (page, ...titles) =>
  eventually(async () => String(await panels(page)) === String(titles));

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

browserTest(
  "a tap outside a panel closes it, and presses nothing beneath",
  { hasTouch: true },
  async ({ open }) => {
    const page = await open();
    const beneath = await centre(page.getByRole("button", { name: "3×3" }));
    await click(page, "Settings");
    await shows(page, "Settings");
    await page.touchscreen.tap(...beneath);
    await shows(page);
    assert.equal(await read(page, "rows"), 4);
  },
);

browserTest(
  "neither a panel's scrollbar nor a drag outside closes it",
  { viewport: { width: 900, height: 400 }, launch: { ignoreDefaultArgs: ["--hide-scrollbars"] } },
  async ({ open }) => {
    const page = await open();
    await click(page, "Settings");
    await shows(page, "Settings");
    const { x, y, width, height } = await page.locator("dialog").boundingBox();
    await page.mouse.click(x + width - 6, y + height - 40);
    await until(page, () => document.querySelector(".panel-body").scrollTop > 0);
    await page.mouse.move(20, 200);
    await page.mouse.down();
    await page.mouse.move(120, 200);
    await page.mouse.up();
    assert.deepEqual([await panels(page), await read(page, "moves")], [["Settings"], 0]);
  },
);

browserTest(
  "Set up asks before discarding, and won't play after a refused paste",
  async ({ open }) => {
    const page = await open();
    const record = await read(page, "record");
    await click(page, "Set up a position");
    await page.getByRole("textbox").fill("2 O 4\n0 0 0\n0 0 0");
    await click(page, "Play");
    await click(page, "Get hints");
    await page.getByText('"O" in row 1').waitFor();
    assert.equal(await read(page, "record"), record);
    for (const [answer, left] of [
      ["Cancel", ["Set up a position"]],
      ["Discard", []],
    ]) {
      await page.mouse.click(5, 5);
      await shows(page, "Set up a position", "Discard this position?");
      await click(page, answer);
      await shows(page, ...left);
    }
  },
);

browserTest("a double click gives one panel", async ({ open }) => {
  const page = await open();
  await play(page, Infinity);
  async function opens(button, title) {
    await button.dblclick();
    await shows(page, title);
    // Both clicks wait for the same code, and the library answers them before it does this.
    await library(page, "games");
    await nextFrame(page);
    assert.deepEqual(await panels(page), [title]);
  }
  for (const [button, title] of [
    ["#review", "Review"],
    ["#ranking .game-row", "Replay"],
  ]) {
    await opens(page.locator(button), title);
    await click(page, "Close");
  }
  await opens(page.locator("#menu"), "Menu");
  await opens(page.getByRole("button", { name: "Settings" }), "Settings");
});

browserTest("a second tap stops no autoplay, and focuses no field", PHONE, async ({ open }) => {
  const page = await open();
  async function doubleTap(name) {
    const button = page.getByRole("button", { name });
    await button.hover();
    const { x, y, width, height } = await button.boundingBox();
    await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 40 });
  }
  await play(page, 3);
  await click(page, "Menu");
  await doubleTap("Set up a position");
  await shows(page, "Set up a position");
  assert.equal(await page.locator("textarea:focus").count(), 0);
  await click(page, "Close");

  await click(page, "Watch the coach play");
  await doubleTap("Use a new game");
  await until(page, () => game.aids.includes("autoplay") && game.moves > 1);
});

browserTest(
  "Back closes one panel at a time, and closed panels leave no steps",
  async ({ context }) => {
    const page = await context.newPage();
    await page.goto(`${site.url}icon.svg`);
    await page.goto(site.url);
    await ready(page);
    await click(page, "Your data");
    await click(page, "Clear all data");
    await shows(page, "Your data", "Clear all data?");
    await page.goBack();
    await shows(page, "Your data");
    await page.goBack();
    await shows(page);
    await click(page, "Settings");
    await click(page, "Close");
    await click(page, "Menu");
    await shows(page, "Menu");
    await reload(page);
    await until(page, () => history.state === null);
    await page.goBack();
    assert.equal(page.url(), `${site.url}icon.svg`);
  },
);

browserTest("a replay's link survives a reload, and goes when its panel does", async ({ open }) => {
  const first = await open();
  await play(first, 5);
  const link = `#game=${await read(first, "record")}`;
  for (const leave of [(page) => page.goBack(), (page) => click(page, "Close")]) {
    const page = await open(link);
    await shows(page, "Replay");
    await reload(page);
    await shows(page, "Replay");
    await leave(page);
    await shows(page);
    await until(page, () => location.hash === "" && history.state === null);
  }
});

browserTest(
  "watching the coach asks first, keeps its speed, and ends with the game",
  async ({ open }) => {
    const page = await open();
    await setAttributes(page, { size: "2x4" });
    await play(page, 3);
    await click(page, "Watch the coach play");
    await page.getByText("sets no best score").waitFor();
    await click(page, "Use a new game");
    await click(page, "Faster");
    await click(page, "Faster");
    await until(page, () => game.over && !game.autoplay);
    const waiting = await library(page, "games", { over: false });
    assert.deepEqual(
      waiting.map(({ moves, aids }) => [moves, aids]),
      [[3, []]],
    );
    await reload(page);
    assert.equal(await read(page, "autoplaySpeed"), "max");
  },
);

browserTest(
  "following says how to begin, shows the score, and survives a stray move",
  async ({ open }) => {
    const page = await open();
    await click(page, "Hints for another game");
    await page.getByText("Tap the squares until they match").waitFor();
    await page.getByRole("textbox").fill("2 2 0 0 / 0 0 0 0");
    await click(page, "Get hints");
    await page.getByText("then tap the same arrow here").waitFor();
    for (const name of ["Left", "Row 2, column 4"]) await click(page, name);
    await page.mouse.click(5, 5);
    await page.getByText("Move 1 · 4 points").waitFor();
    await click(page, "Close");
    await play(page, 1);
    await click(page, "Hints for another game");
    await click(page, "Undo and go on");
    await page.getByText("Move 1 · 4 points").waitFor();
    for (const name of ["Down", "Row 1, column 1"]) await click(page, name);
    assert.deepEqual(await read(page, "cells"), [2, 0, 0, 0, 4, 0, 0, 2]);
  },
);

browserTest("How to play names the goal of the board's size", async ({ open }) => {
  const page = await open();
  for (const [size, goal] of Object.entries({ "2x4": 256, "3x3": 512, "4x4": 2048, "8x8": 2048 })) {
    await setAttributes(page, { size });
    await click(page, "How to play");
    await page.getByText(`Make ${goal} to win`).waitFor();
    await click(page, "Close");
  }
});

browserTest(
  "the lists mark unfinished games, follow play, and number their chart",
  async ({ open }) => {
    const page = await open();
    const [games, ranking] = [page.locator("#games"), page.locator("#ranking")];
    await ranking.getByText("First place is open").waitFor();
    await play(page, 20);
    await games.getByText("20 moves").waitFor();
    await ranking.locator("dd").first().getByText("1").waitFor();
    await click(page, "New game");
    await ranking.getByText("Unfinished").waitFor();
    await library(page, "import", backupOf(2));
    await play(page, 1);
    const top = Math.max(...(await library(page, "stats")).scores);
    await ranking.locator(".scale").getByText(String(top)).waitFor();
    assert.equal(await page.locator(".game-row").getByText("4×4").count(), 0);
    await click(page, "3×3");
    await games.locator(".game-row").getByText("4×4").first().waitFor();
  },
);

browserTest("a replay keeps the screen awake while it plays", async ({ open }) => {
  const page = await open();
  await page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await play(page, 100);
  await click(page, "Replay");
  await shows(page, "Replay");
  for (const stop of ["Pause", "Close"]) {
    await click(page, "Play");
    await until(page, () => window.locks === 1);
    await click(page, stop);
    await until(page, () => window.locks === 0);
  }
});

browserTest(
  "a chosen theme is there before any download, and colours the bar",
  async ({ open, context }) => {
    await prefill(context, { "game-2048:setting:theme": "dark" });
    const scheme = (page) =>
      page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    const bare = await context.newPage();
    await bare.route("**/assets/*", (route) => route.abort());
    await bare.goto(site.url);
    assert.equal(await scheme(bare), "dark");

    const page = await open();
    const bar = () => page.locator("meta[name=theme-color]").getAttribute("content");
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    const dark = await bar();
    assert.equal(dark, await background());
    await click(page, "Settings");
    await page.getByRole("combobox", { name: "Theme" }).selectOption("light");
    assert.notEqual(await bar(), dark);
    assert.deepEqual([await bar(), await scheme(page)], [await background(), "light only"]);
  },
);

browserTest(
  "a tap soon after a swipe outside the board counts",
  PHONE,
  async ({ open, context }) => {
    const page = await open();
    await load(page, OPEN_BOARD);
    await page.locator("meta[name=theme-color]").waitFor({ state: "attached" });
    const menu = await centre(page.locator("#menu"));
    await page.evaluate(() =>
      addEventListener("touchmove", (event) => (window.isKept = event.defaultPrevented)),
    );
    const session = await context.newCDPSession(page);
    const touch = (type, x) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 30 }] : [] });
    await touch("touchStart", 60);
    for (const x of [120, 200, 300]) await touch("touchMove", x);
    await touch("touchEnd");
    await page.touchscreen.tap(...menu);
    await shows(page, "Menu");
    assert.deepEqual(
      [await read(page, "moves"), await page.evaluate(() => window.isKept)],
      [1, true],
    );
  },
);
