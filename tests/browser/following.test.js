// Hints for another game, and the editor that it starts in.
import assert from "node:assert/strict";
import { PHONE, browserTest, click, load, play, read, reload, until } from "../support/site.js";

const START = "2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 8";
const EDITOR = "Set up a position";
const QUESTION = "Discard this position?";

/** Waits until exactly these panels are open. */
const shows = (page, ...titles) =>
  until(
    page,
    (titles) =>
      [...document.querySelectorAll("dialog[open]")].map((each) => each.ariaLabel).join() ===
        titles.join() && (history.state?.panels ?? 0) === titles.length,
    titles,
  );

const hasHint = (page) => page.locator("dialog .advice.shown").waitFor();

async function follow(page, position = START) {
  await click(page, "Hints for another game");
  await page.getByRole("textbox").fill(position);
  await click(page, "Get hints");
  await hasHint(page);
}

async function swipe(page, [fromX, fromY], [toX, toY]) {
  const { x, y, width, height } = await page.locator(".preview-board").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + fromX * width, y: y + fromY * height });
  await touch("touchMove", { x: x + toX * width, y: y + toY * height });
  await touch("touchEnd");
}

/** The selectors whose elements are not wholly in sight, be it the screen or a scroller that cuts them. */
const outOfView = (page, selectors) =>
  page.evaluate(async (selectors) => {
    const isWhole = (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio > 0.99)).observe(
          element,
        ),
      );
    await Promise.all(document.getAnimations().map((each) => each.finished));
    const cut = [];
    for (const selector of selectors) {
      const found = await Promise.all([...document.querySelectorAll(selector)].map(isWhole));
      if (found.length === 0 || found.includes(false)) cut.push(selector);
    }
    return cut;
  }, selectors);

browserTest("a position that the player is playing is not followed", async ({ open }) => {
  const page = await open();
  await play(page, 3);
  await click(page, "Replay");
  await click(page, "Play from here");
  for (const moves of [0, 1]) {
    await shows(page);
    await play(page, moves);
    await click(page, "Hints for another game");
    await page.getByText("Playing somewhere else?").waitFor();
    assert.equal(await page.getByRole("button", { name: /^Empty, row/ }).count(), 16);
    await click(page, "Close");
  }
});

browserTest("a swipe is a move, even from a square's button", PHONE, async ({ open }) => {
  const page = await open();
  await follow(page);
  await swipe(page, [0.4, 0.4], [0.4, 0.8]);
  await page.getByRole("button", { name: /^Down/, pressed: true }).waitFor();
  await swipe(page, [0.65, 0.4], [0.2, 0.4]);
  await page.getByRole("button", { name: /^Left/, pressed: true }).waitFor();

  await click(page, "Hint");
  await page.getByText("Place the new tile first").waitFor();
  await page.getByRole("button", { name: "Row 2, column 2" }).tap();
  await page.getByText("Move 1 · 4 points").waitFor();
  await page.getByText("Place the new tile first").waitFor({ state: "detached" });
  assert.deepEqual(await read(page, "cells"), [4, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0]);
});

browserTest("a mistyped board can be edited, and hints stay switched on", async ({ open }) => {
  const page = await open();
  await follow(page);
  await page.getByRole("checkbox", { name: "Hint at every move" }).check();
  const record = await read(page, "record");
  await click(page, "Edit");
  await click(page, "Get hints");
  await shows(page, "Hints for another game");
  assert.equal(await read(page, "record"), record, "no change, so the same game");

  await click(page, "Edit");
  await click(page, "8, row 4, column 4");
  await click(page, "Get hints");
  await until(page, () => game.cells.join("") === "22000000000000016");
  await shows(page, "Hints for another game");

  await reload(page);
  await click(page, "Hints for another game");
  assert.ok(await page.getByRole("checkbox", { name: "Hint at every move" }).isChecked());
  await page.keyboard.press("ArrowLeft");
  await click(page, "Row 2, column 2");
  await page.getByText("Move 1 · 4 points").waitFor();
  await hasHint(page);
});

browserTest("every way out of a changed position asks first", async ({ open }) => {
  const page = await open();
  await load(page, START);
  await click(page, EDITOR);
  await page.evaluate(() => history.back());
  await shows(page);

  await click(page, EDITOR);
  await click(page, "8, row 4, column 4");
  const escape = () => page.keyboard.press("Escape");
  const back = () => page.evaluate(() => history.back());
  // A browser lets a page refuse only the first Escape after a click.
  for (const leave of [escape, escape, escape, back, () => click(page, "Close")]) {
    await leave();
    await shows(page, EDITOR, QUESTION);
    await escape();
    await shows(page, EDITOR);
  }
  await page.getByRole("button", { name: "16, row 4, column 4" }).waitFor();
  await back();
  await shows(page, EDITOR, QUESTION);
  await click(page, "Discard");
  await shows(page);
});

for (const viewport of [
  { width: 390, height: 720 },
  { width: 360, height: 640 },
]) {
  browserTest(
    `following, and an error in a paste, are in view at ${viewport.width}×${viewport.height}`,
    { ...PHONE, viewport },
    async ({ open }) => {
      const page = await open();
      await click(page, "Hints for another game");
      await page.getByRole("textbox").fill("2,,,,\n,,4,,");
      await page.getByText("or only padding").waitFor();
      const editing = [".preview-board", "textarea", ".status", ".board-controls > .actions"];
      assert.deepEqual(await outOfView(page, editing), []);

      await page.getByRole("textbox").fill(START);
      await click(page, "Get hints");
      await hasHint(page);
      const following = [
        ".preview-board",
        ".details > *",
        ".board-controls button",
        "dialog input",
      ];
      assert.deepEqual(await outOfView(page, following), []);
      await page.keyboard.press("ArrowLeft");
      await click(page, "Hint");
      assert.deepEqual(await outOfView(page, [...following, ".status"]), []);
    },
  );
}
