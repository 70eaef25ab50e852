import assert from "node:assert/strict";
import { Game } from "game-2048-element/engine";
import { circled } from "../../benches/games.js";
import { chooseFile, savedFile } from "../support/files.js";
import {
  CLIPBOARD,
  browserTest,
  click,
  copied,
  library,
  listen,
  load,
  play,
  read,
  until,
} from "../support/site.js";

const viewed = (page, name) =>
  page.locator("dialog game-2048").evaluate((board, name) => board[name], name);

browserTest(
  "a shared link opens a viewer, and leaves the visitor's game alone",
  CLIPBOARD,
  async ({ open }) => {
    const sender = await open();
    await play(sender, 40);
    await click(sender, "Share");
    const [link, record] = [await copied(sender, "Copy link"), await read(sender, "record")];
    await sender.evaluate(() => game.newGame());
    await play(sender, 3);

    const page = await open(link);
    await page.getByText("Move 40 of 40").waitFor();
    await page.locator("dialog").getByText("Unassisted").waitFor();
    await page.getByRole("slider").fill("0");
    await click(page, "Step forward");
    await page.keyboard.press("ArrowRight");
    await click(page, "Step back");
    assert.deepEqual([await viewed(page, "moves"), await read(page, "moves")], [1, 3]);
    await page.getByRole("combobox", { name: "Speed" }).selectOption("64");
    await click(page, "Play");
    await page.getByText("Move 40 of 40").waitFor();
    await click(page, "Share");
    assert.equal(await copied(page, "Copy link"), link);
    await click(page, "Close");

    await page.getByRole("slider").fill("25");
    await click(page, "Play from here");
    await until(page, () => game.moves === 25);
    const [original, branch] = [Game.parse(record), Game.parse(await read(page, "record"))];
    original.seek(25);
    assert.deepEqual(
      [branch.cells, branch.score, branch.aids],
      [original.cells, original.score, ["loaded"]],
    );
    assert.notEqual(branch.seed, original.seed);
    assert.ok((await library(page, "games")).some(({ moves }) => moves === 3));
  },
);

browserTest(
  "the slider reaches any of 30,000 moves, and a cut link is explained",
  async ({ open }) => {
    const long = circled({ size: 8, seed: 2 }, 30_000);
    const { record } = long;
    const page = await open(`#game=${record}`);
    for (const move of [29_999, 1025, 17_000]) {
      await page.getByRole("slider").fill(String(move));
      long.seek(move);
      assert.deepEqual(await viewed(page, "cells"), long.cells);
    }
    await (await open(`#game=${record.slice(0, 2000)}`)).getByText("cut short").waitFor();
  },
);

browserTest("a game too long for a link goes as a file, which opens or drops", async ({ open }) => {
  const page = await open();
  await load(page, circled({ size: 8, seed: 3 }, 100_000).record);
  await click(page, "Share");
  await page.getByText("too long for a link").waitFor();
  const file = await savedFile(page, "Save as file");
  await click(page, "Close");
  for (const bytes of [file, Buffer.from(`\uFEFF${file}`, "utf16le")]) {
    await chooseFile(page, "Open a file", bytes);
    await page.getByText("Move 100000 of 100000").waitFor();
    await click(page, "Close");
  }
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "game.vrs"));
      return transfer;
    },
    [...Buffer.from("4x4-1_\xbe00\xbe0g\xbe3S", "latin1")],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByText("Move 1 of 1 ").waitFor();
});

browserTest("a replay opens in every encoding that editors save it in", async ({ open }) => {
  const page = await open();
  const text = "4x4-1_\xbe00\xbe0g\xbe3S";
  const marked = (encoding) => Buffer.from(`\uFEFF${text}`, encoding);
  for (const bytes of [
    Buffer.from(text, "latin1"),
    Buffer.from(text, "utf8"),
    marked("utf8"),
    marked("utf16le"),
    marked("utf16le").swap16(),
  ]) {
    await chooseFile(page, "Open a file", bytes);
    await page.getByText("Move 1 of 1 ").waitFor();
    await click(page, "Close");
  }
});

browserTest("a file too large for one game is refused by name", async ({ open }) => {
  const page = await open();
  await chooseFile(page, "Open a file", Buffer.alloc(2 ** 24 + 1, "2"));
  await page.getByText("game.txt is larger than 16 MB, the limit for one game.").waitFor();
});

browserTest("a backup file goes out and comes back", async ({ open }) => {
  const page = await open();
  await play(page, Infinity);
  await click(page, "Your data");
  const file = await savedFile(page, "Save a backup");
  await library(page, "clear");
  await chooseFile(page, "Import a backup", file);
  await page.getByText("The backup added 1 game.").waitFor();
  await page.locator("#ranking li").waitFor();
});

browserTest("a position is tapped or pasted, copied and played", CLIPBOARD, async ({ open }) => {
  const page = await open();
  await click(page, "Set up a position");
  await click(page, "Clear");
  await click(page, "Play");
  await page.getByText("The board is empty").waitFor();
  await click(page, "Empty, row 1, column 2");
  await click(page, "2, row 1, column 2");
  await page.getByRole("combobox", { name: "Tap to" }).selectOption("32768");
  await click(page, "Empty, row 4, column 4");
  assert.equal(await copied(page, "Copy hex"), "020000000000000f");
  await page.getByRole("textbox").fill("2 O 4\n0 0 0\n0 0 0");
  await page.getByText('"O" in row 1').waitFor();
  await page.getByRole("textbox").fill("2,,4\n,,\n,65536,");
  assert.equal(await copied(page, "Copy rows"), "2 0 4\n0 0 0\n0 65536 0");
  assert.equal(await page.getByRole("button", { name: "Copy hex" }).count(), 0);
  await click(page, "Play");
  await until(page, () => game.cells.join() === "2,0,4,0,0,0,0,65536,0");
});

browserTest(
  "Play from here is not offered at a lost game's end, and starts one game",
  async ({ open }) => {
    const page = await open();
    await play(page, Infinity);
    const last = await read(page, "moves");
    await click(page, "Replay");
    const button = page.getByRole("button", { name: "Play from here" });
    await page.getByRole("slider").fill(String(last - 1));
    await button.press("ArrowRight");
    await button.waitFor({ state: "detached" });
    await page.keyboard.press("ArrowLeft");
    const heard = await listen(page);
    await button.evaluate((button) => [button.click(), button.click()]);
    await page.locator("dialog").waitFor({ state: "detached" });
    const starts = async () => (await heard()).filter(({ name }) => name === "start").length;
    assert.equal(await starts(), 1);

    // A slower second click lands on what the panel had covered.
    await click(page, "Replay");
    await button.click();
    await page.locator("dialog").waitFor({ state: "detached" });
    await page.getByRole("button", { name: "New game" }).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    assert.equal(await starts(), 1);
  },
);

browserTest(
  "a long link comes with the reason for a file, and a failed Send is said",
  async ({ open }) => {
    const page = await open();
    await page.evaluate(() => {
      navigator.share = () => Promise.reject(new DOMException("", window.refusal));
    });
    for (const [moves, warnings] of [
      [5000, 0],
      [6500, 1],
    ]) {
      await page.keyboard.press("Escape");
      await load(page, circled({ size: 8, seed: 3 }, moves).record);
      await click(page, "Share");
      const link = await page.getByRole("textbox").inputValue();
      assert.equal(Number(link.length >= 2000), warnings);
      assert.equal(await page.getByText("chat apps would cut it").count(), warnings);
    }
    await page.evaluate(() => (window.refusal = "AbortError"));
    await click(page, "Send…");
    assert.equal(await page.locator("dialog .status").textContent(), "");
    await page.evaluate(() => (window.refusal = "NotAllowedError"));
    await click(page, "Send…");
    await page.getByText("The link could not be sent.").waitFor();
  },
);

browserTest("the original's save keeps its score in Set up", async ({ open }) => {
  const page = await open();
  const cells = [[{ value: 64 }, null, null, null], ...Array(3).fill(Array(4).fill(null))];
  await click(page, "Set up a position");
  await page.getByRole("textbox").fill(JSON.stringify({ grid: { size: 4, cells }, score: 320 }));
  await page.getByText("with its score of 320 points").waitFor();
  await click(page, "Play");
  await until(page, () => game.cells[0] === 64);
  assert.deepEqual([await read(page, "score"), await read(page, "canFollow")], [320, true]);
});

browserTest("a link with something stuck to its end is the same link", async ({ open }) => {
  const page = await open();
  await play(page, 20);
  const record = await read(page, "record");
  for (const end of [".", "&utm_source=x"]) {
    const visit = await open(`#game=${record}${end}`);
    await visit.getByText("Move 20 of 20").waitFor();
    await click(visit, "Share");
    assert.equal(new URL(await visit.getByRole("textbox").inputValue()).hash, `#game=${record}`);
  }
  await until(await open("#daily."), () => game.daily);
});
