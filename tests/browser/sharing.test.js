// Links, replays, pictures and files.
import { readFileSync } from "node:fs";
import { Game } from "game-2048-element/engine";
import { expect, test } from "../support/fixtures.js";
import { button, choose, click, copied, countWakeLocks, expectGame } from "../support/game.js";
import { expectPanels, expectText, followLink, heard, library, load } from "../support/game.js";
import { nextFrame, openFile, play, played, press, read, readAll } from "../support/game.js";
import { reload, savedFile, set, settled, watchCanvas } from "../support/game.js";

/** A replay of one move, in another site's format, which is not ASCII. */
const VERSE = "4x4-1_\xbe00\xbe0g\xbe3S";

/** For a page: a share sheet that leaves what it was given in `sent`. */
function mockShareSheet() {
  navigator.canShare = ({ files }) => !files || !window.takesNoFiles;
  navigator.share = async (data) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    window.sent = data;
  };
}

async function send(page) {
  await page.evaluate(() => delete window.sent);
  await click(page, "Send…");
  await page.waitForFunction(() => window.sent);
}

/** Opens Share whether or not the result is up. */
const openShare = (page) => page.locator("#share").dispatchEvent("click");

test("a link opens a seed or a position once, and a bad one is explained", async ({ open }) => {
  const page = await open("#seed=7&size=3x4");
  await expectGame(page, { rows: 3, columns: 4, aids: ["seed"] });
  await play(page, 3);
  await reload(page);
  await expectText(page, "Top scores");
  await expectGame(page, { moves: 3 });
  await followLink(page, "#comments");
  await nextFrame(page);
  await expect(page).toHaveURL(/#comments$/);
  await followLink(page, "#board=100200000400730b");
  await expectGame(page, { cells: Game.parse("100200000400730b").cells });
  // A full stop, as at the end of a message.
  await followLink(page, "#daily.");
  await expectGame(page, { kind: "daily" });
  await followLink(page, "#seed=x");
  await expectText(page, '"x" is not a seed');
});

test("a shared link opens a viewer, and leaves the visitor's game alone", async ({ open }) => {
  const page = await open();
  await play(page, 40);
  await click(page, "Share");
  const [link, original] = [
    await copied(page, "Copy link"),
    Game.parse(await read(page, "record")),
  ];
  await click(page, "Close", "New game");
  await play(page, 3);
  await page.goto(`${link}&utm_source=x`);
  await expectText(page, "Move 40 of 40");
  await reload(page);
  await expectText(page, "Move 40 of 40");
  await page.getByRole("slider").fill("0");
  await click(page, "Step forward");
  await press(page, "ArrowRight");
  await click(page, "Step back");
  await expect(page.locator("dialog game-2048")).toHaveJSProperty("moves", 1);
  await expectGame(page, { moves: 3 });

  await page.evaluate(countWakeLocks);
  await click(page, "Play");
  await page.waitForFunction(() => window.locks === 1);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("64");
  await expectText(page, "Move 40 of 40");
  await page.waitForFunction(() => window.locks === 0);
  await click(page, "Share");
  expect(await copied(page, "Copy link")).toBe(link);
  await click(page, "Close");

  await page.getByRole("slider").fill("25");
  original.seek(25);
  const starts = (await heard(page, "start")).length;
  await button(page, "Play from here").evaluate((button) => [button.click(), button.click()]);
  await expectGame(page, { moves: 25, cells: original.cells, aids: ["loaded"] });
  await expectPanels(page);
  expect(await heard(page, "start")).toHaveLength(starts + 1);
  await page.waitForFunction(() => location.hash === "");
  expect(await library(page, "games")).toContainEqual(expect.objectContaining({ moves: 3 }));
});

test("the slider reaches any of 30,000 moves, and a cut link is explained", async ({ open }) => {
  const long = played({ size: 8, seed: 2 }, 30_000);
  const link = `#game=${long.record}`;
  const page = await open(link);
  for (const move of [29_999, 1025, 17_000]) {
    await page.getByRole("slider").fill(String(move));
    long.seek(move);
    await expect(page.locator("dialog game-2048")).toHaveJSProperty("cells", long.cells);
  }
  await page.goBack();
  await expectPanels(page);
  await page.waitForFunction(() => location.hash === "");
  await followLink(page, link.slice(0, 2000));
  await expectText(page, "cut short");
});

test("a long game goes as a file, which opens in any encoding, or drops", async ({ open }) => {
  const page = await open();
  await load(page, played({ size: 8, seed: 3 }, 6500).record);
  await click(page, "Share");
  await expectText(page, "chat apps would cut it");
  await click(page, "Close");
  await load(page, played({ size: 8, seed: 3 }, 100_000).record);
  await click(page, "Share");
  await expectText(page, "too long for a link");
  const marked = (encoding) => Buffer.from(`\uFEFF${VERSE}`, encoding);
  const encoded = [VERSE, marked("utf8"), marked("utf16le"), marked("utf16le").swap16()];
  for (const [content, words] of [
    [await savedFile(page, "Save as file"), "Move 100000 of 100000"],
    ...encoded.map((content) => [content, "Move 1 of 1 "]),
  ]) {
    await click(page, "Close");
    await openFile(page, content);
    await expectText(page, words);
  }
  for (const [bytes, words] of [
    [[...Buffer.from(VERSE, "latin1")], "Move 1 of 1 "],
    [0, "This file is empty"],
    [2 ** 24 + 1, "game.txt is larger than 16 MB"],
  ]) {
    await click(page, "Close");
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "game.txt"));
      return transfer;
    }, bytes);
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await expectText(page, words);
  }
});

test("a position is tapped or pasted, copied and played", async ({ open }) => {
  const page = await open();
  await choose(page, "Learn", "Set up or follow a game");
  await click(page, "Clear", "Play");
  await expectText(page, "The board is empty");
  await click(page, "Empty, row 1, column 2", "2, row 1, column 2");
  await page.getByRole("combobox", { name: "Tap to" }).selectOption("32768");
  await click(page, "Empty, row 4, column 4");
  expect(await copied(page, "Copy hex")).toBe("020000000000000f");
  await page.getByRole("textbox").fill("2 O 4\n0 0 0\n0 0 0");
  await click(page, "Play");
  await expectText(page, '"O" in row 1');
  await expectGame(page, { aids: [] });
  await page.getByRole("textbox").fill("2,,4\n,,\n,65536,");
  expect(await copied(page, "Copy rows")).toBe("2 0 4\n0 0 0\n0 65536 0");
  await expect(button(page, "Copy hex")).toHaveCount(0);

  const cells = [[{ value: 64 }, null, null, null], ...Array(3).fill(Array(4).fill(null))];
  await page.getByRole("textbox").fill(JSON.stringify({ grid: { size: 4, cells }, score: 320 }));
  await expectText(page, "with its score of 320 points");
  await click(page, "Play");
  await expectGame(page, { cells: [64, ...Array(15).fill(0)], score: 320 });
});

test("a backup that is pasted as a position is offered for import", async ({ open }) => {
  const page = await open();
  const backup = readFileSync(new URL("../fixtures/backup-v4.txt", import.meta.url), "utf8");
  await choose(page, "Learn", "Set up or follow a game");
  await page.getByRole("textbox").fill(backup);
  await expectText(page, "This is a backup");
  await click(page, "Import a backup");
  await expectText(page, "The backup added");
});

test("the result's Share sends a picture of the board with the link", async ({
  open,
  context,
  site,
}) => {
  await context.addInitScript(mockShareSheet);
  await context.addInitScript(watchCanvas);
  const page = await open();
  await play(page);
  const { score, cells, record } = await readAll(page, ["score", "cells", "record"]);
  await page.locator("#share").click();
  await expect(page.getByRole("img", { name: `${score} points` })).toBeVisible();
  await send(page);
  const sent = await page.evaluate(() => [window.sent.url, window.sent.files[0].type]);
  expect(sent).toEqual([`${site.url}#game=${record}`, "image/png"]);
  expect(await page.evaluate(() => window.drawn.slice(0, 19))).toEqual(
    ["2048", ...cells, "Score", score].map(String),
  );

  await page.evaluate(() => (window.refusal = "AbortError"));
  await click(page, "Send…");
  await expect(page.locator("dialog .status")).toHaveText("");
  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await click(page, "Send…");
  await expectText(page, "The picture could not be sent.");
});

test("the picture has the board's colours, in any look and shape", async ({ open, context }) => {
  await context.addInitScript(mockShareSheet);
  const page = await open();
  for (const [look, position] of [
    [{ palette: "classic", theme: "light" }, "0 2 4 8 / 16 32 64 128"],
    [{ palette: "prism", theme: "dark" }, "0 2 256 / 512 1024 2048 / 4096 8192 16384 / 0 0 131072"],
  ]) {
    await set(page, look);
    await load(page, position);
    await settled(page);
    await openShare(page);
    await page.locator("dialog img").waitFor();
    await send(page);
    const { drawn, shown } = await page.evaluate(async () => {
      const picture = await createImageBitmap(window.sent.files[0]);
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen.drawImage(picture, 0, 0);
      const { rows, columns, cells, shadowRoot } = game;
      const pitch = 936 / (Math.max(rows, columns) + 0.11);
      const left = (picture.width - (columns + 0.11) * pitch) / 2;
      const drawn = cells.map((_, square) => {
        // Above the number, and inside any ring.
        const x = left + ((square % columns) + 0.55) * pitch;
        const y = 252 + (Math.floor(square / columns) + 0.22) * pitch;
        return `rgb(${pen.getImageData(x, y, 1, 1).data.slice(0, 3).join(", ")})`;
      });
      const shown = [...shadowRoot.querySelectorAll(".grid-cell")]
        .map((cell, square) => (cells[square] ? cell : shadowRoot.querySelector(".square")))
        .map((each) => getComputedStyle(each).backgroundColor);
      return { drawn, shown };
    });
    expect(drawn).toEqual(shown);
    await click(page, "Close");
  }
});

test("where no sheet takes a picture, it is copied or saved, if it can be drawn", async ({
  open,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.addInitScript(mockShareSheet);
  await context.addInitScript(() => {
    // Against fingerprinting, some browsers nudge a canvas's pixels, and some give noise.
    Object.assign(window, { takesNoFiles: true, noise: 1 });
    const { getImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.getImageData = function (...box) {
      const image = getImageData.apply(this, box);
      image.data.set(image.data.map((value, at) => value ^ ((at * 37) & window.noise)));
      return image;
    };
  });
  const page = await open();
  await play(page, 20);
  await openShare(page);
  await click(page, "Copy picture");
  await expectText(page, "The picture is copied.");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    "image/png",
  ]);
  await send(page);
  expect(await page.evaluate(() => Object.keys(window.sent))).toEqual(["text", "url"]);
  await click(page, "Close");

  await page.evaluate(() => delete window.ClipboardItem);
  await openShare(page);
  expect((await savedFile(page, "Save picture")).toString("latin1", 1, 4)).toBe("PNG");
  await click(page, "Close");

  await page.evaluate(() => (window.noise = 255));
  await openShare(page);
  await expectText(page, "could not be drawn");
  await expect(button(page, "Save picture")).toHaveCount(0);
  await expect(button(page, "Copy link")).toBeVisible();
});
