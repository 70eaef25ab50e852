import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { watchCanvas } from "../support/canvas.js";
import {
  CLIPBOARD,
  browserTest,
  click,
  copied,
  eventually,
  library,
  load,
  play,
  prefill,
  read,
  settled,
  site,
  until,
} from "../support/site.js";

const NOON = new Date("2026-12-25T12:00:00Z");

const dailyPanel = (page) => page.getByRole("dialog", { name: "Daily game" });
const shareFromCard = (page) => page.locator("#share").click();
/** Opens Share whether or not the card is up. */
const openShare = (page) => page.locator("#share").dispatchEvent("click");
const mainActions = (page) => page.locator("dialog").last().locator(".primary").allTextContents();

const mockShareSheet = (context, { takesFiles = true } = {}) =>
  context.addInitScript((takesFiles) => {
    navigator.canShare = ({ files }) => takesFiles || !files;
    navigator.share = async (data) => {
      if (window.refusal) throw new DOMException("", window.refusal);
      window.sent = data;
    };
  }, takesFiles);

/** Each square's colour in the picture that was sent, and on the board. */
const squareColours = (page) =>
  page.evaluate(async () => {
    const picture = await createImageBitmap(window.sent.files[0]);
    const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    context.drawImage(picture, 0, 0);
    const { rows, columns, cells, shadowRoot } = game;
    const pitch = 936 / (Math.max(rows, columns) + 0.11);
    const left = (picture.width - (columns + 0.11) * pitch) / 2;
    const drawn = cells.map((_, square) => {
      // Above the number, and inside any ring.
      const x = left + ((square % columns) + 0.55) * pitch;
      const y = 252 + (Math.floor(square / columns) + 0.22) * pitch;
      return `rgb(${context.getImageData(x, y, 1, 1).data.slice(0, 3).join(", ")})`;
    });
    const shown = [...shadowRoot.querySelectorAll(".grid-cell")].map(
      (cell, square) =>
        getComputedStyle(cells[square] ? cell : shadowRoot.querySelector(".square"))
          .backgroundColor,
    );
    return { drawn, shown };
  });

async function sendPicture(page) {
  await page.evaluate(() => delete window.sent);
  await click(page, "Send…");
  await until(page, () => window.sent);
}

/** Every tile up to 131072 in turn, with a few empty squares. */
const everyTile = (rows, columns) =>
  JSON.stringify(
    Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => (2 ** ((row * columns + column) % 18)) & ~1),
    ),
  );

for (const [palette, theme] of [
  ["classic", "light"],
  ["classic", "dark"],
  ["prism", "dark"],
]) {
  browserTest(
    `the picture has the board's colours in ${theme} ${palette}`,
    async ({ open, context }) => {
      await prefill(context, {
        "game-2048:setting:palette": palette,
        "game-2048:setting:theme": theme,
      });
      await mockShareSheet(context);
      const page = await open();
      for (const [rows, columns] of [
        [2, 4],
        [4, 3],
        [8, 8],
      ]) {
        await load(page, everyTile(rows, columns));
        await settled(page);
        await openShare(page);
        await sendPicture(page);
        const { drawn, shown } = await squareColours(page);
        assert.deepEqual(drawn, shown);
        assert.equal(new Set(drawn).size, Math.min(rows * columns, 18));
        await click(page, "Close");
      }
    },
  );
}

browserTest("the card's Share sends the picture with the link", async ({ open, context }) => {
  await mockShareSheet(context);
  await watchCanvas(context);
  const page = await open();
  await play(page, 3);
  await page.evaluate(() => game.undo());
  await play(page, Infinity);
  const [score, cells] = [String(await read(page, "score")), await read(page, "cells")];
  await shareFromCard(page);
  await page.getByRole("img", { name: `${score} points` }).waitFor();
  assert.deepEqual(await mainActions(page), ["Send…"]);
  await sendPicture(page);
  assert.deepEqual(await page.evaluate(() => [window.sent.url, window.sent.files[0].type]), [
    `${site.url}#game=${await read(page, "record")}`,
    "image/png",
  ]);
  const drawn = await page.evaluate(() => window.drawn);
  assert.deepEqual(drawn.slice(0, 19), ["2048", ...cells.map(String), "Score", score]);
  assert.equal(drawn.at(-2), "Played with undo");

  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await click(page, "Send…");
  await page.getByText("The picture could not be sent.").waitFor();
});

browserTest("a replay's picture is of its end, wherever it stands", async ({ open, context }) => {
  await mockShareSheet(context);
  const page = await open();
  await play(page, 40);
  await page.evaluate(() => (location.hash = `game=${game.record}`));
  await page.getByText("Move 40 of 40").waitFor();
  await click(page, "Share");
  await sendPicture(page);
  const { drawn, shown } = await squareColours(page);
  assert.deepEqual(drawn, shown);
});

browserTest(
  "where no sheet takes a picture, it is copied or saved",
  CLIPBOARD,
  async ({ open, context }) => {
    await mockShareSheet(context, { takesFiles: false });
    const page = await open();
    await play(page, 20);
    await openShare(page);
    await click(page, "Copy picture");
    await page.getByText("The picture is copied.").waitFor();
    assert.deepEqual(await mainActions(page), ["Copy picture"]);
    assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), [
      "image/png",
    ]);
    await sendPicture(page);
    assert.deepEqual(await page.evaluate(() => Object.keys(window.sent)), ["text", "url"]);
    await click(page, "Close");

    await page.evaluate(() => delete window.ClipboardItem);
    await openShare(page);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      click(page, "Save picture"),
    ]);
    assert.equal(download.suggestedFilename(), `2048-${await read(page, "score")}.png`);
    assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
    assert.deepEqual(await mainActions(page), ["Save picture"]);
  },
);

browserTest("the link preview's picture is there, and no visit loads it", async ({ open }) => {
  const page = await open();
  const path = await page.locator("meta[property='og:image']").getAttribute("content");
  assert.equal(path, "./link-preview.png");
  const png = await (await page.request.get(new URL(path, site.url).href)).body();
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 630]);
  const loaded = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
  const worker = await (await page.request.get(`${site.url}sw.js`)).text();
  assert.doesNotMatch(loaded + worker, /link-preview/);
});

browserTest(
  "the daily game is one seed for a date, and its first try counts",
  { ...CLIPBOARD, timezoneId: "Pacific/Auckland" },
  async ({ open, context }) => {
    await context.clock.setSystemTime(new Date("2026-12-24T20:00:00Z"));
    const other = await open();
    await play(other, 4);
    const page = await open("#daily");
    await until(page, () => game.daily === "2026-12-25");
    assert.deepEqual(
      [await read(page, "record"), await read(other, "moves")],
      ["AUQAntXC0PiZkAkAAJXoc2Q", 4],
    );
    await play(page, 6);
    await click(page, "4×4");
    await until(page, () => game.moves === 4);
    await click(page, "Daily game");
    await until(page, () => game.moves === 6);
    await play(page, Infinity);
    const score = String(await read(page, "score"));
    await shareFromCard(page);
    await dailyPanel(page).waitFor();
    assert.match(
      await copied(page, "Copy result"),
      new RegExp(`^2048 daily, 2026-12-25\n${score} points.*\nUnassisted\n.*#daily$`, "s"),
    );
    await click(page, "Practise");
    assert.deepEqual(
      [await read(page, "aids"), (await library(page, "stats")).streak],
      [["seed"], 1],
    );
  },
);

browserTest(
  "the daily result has squares, the streak and a countdown",
  CLIPBOARD,
  async ({ open, context }) => {
    await context.clock.setFixedTime(new Date("2026-12-24T12:00:00Z"));
    const page = await open("#daily");
    await until(page, () => game.daily);
    await play(page, Infinity);
    await context.clock.setFixedTime(NOON);
    await click(page, "Today's game");
    await until(page, () => game.daily === "2026-12-25");
    await play(page, Infinity);
    await shareFromCard(page);
    await dailyPanel(page).waitFor();

    const squares = {
      2: "⬜",
      4: "⬜",
      8: "🟨",
      16: "🟨",
      32: "🟨",
      64: "🟧",
      128: "🟧",
      256: "🟧",
    };
    const grid = (await read(page, "cells"))
      .map((tile) => squares[tile])
      .join("")
      .match(/.{4}/gu);
    const lines = (await copied(page, "Copy result")).split("\n");
    assert.deepEqual(lines.slice(3), [
      "Unassisted",
      ...grid,
      "2 days in a row",
      `${site.url}#daily`,
    ]);
    assert.equal(await page.locator(".daily-squares span").count(), 16);

    const countdown = dailyPanel(page).getByRole("timer");
    assert.equal(await countdown.textContent(), "12:00:00");
    await context.clock.setFixedTime(new Date("2026-12-25T23:58:55Z"));
    await eventually(async () => (await countdown.textContent()) === "1:05");
    await context.clock.setFixedTime(new Date("2026-12-26T00:00:01Z"));
    await click(page, "Play today's game");
    await until(page, () => game.daily === "2026-12-26");
  },
);

browserTest(
  "a past day starts, resumes and shows its result, for no streak",
  { ...CLIPBOARD, timezoneId: "America/Los_Angeles" },
  async ({ open, context }) => {
    await context.clock.setSystemTime(NOON);
    const page = await open("#daily=2026-12-23");
    const follow = (hash) => page.evaluate((hash) => (location.hash = hash), hash);
    await until(page, () => game.daily === "2026-12-23");
    await play(page, 6);
    await click(page, "Today's game");
    await until(page, () => game.daily === "2026-12-25");
    assert.equal(await page.getByRole("button", { name: "Today's game" }).count(), 0);
    await follow("daily=2026-12-23");
    await until(page, () => game.moves === 6);
    await play(page, Infinity);
    const score = String(await read(page, "score"));
    await follow("daily=2026-12-23");
    await page.getByText("Played on a later day").waitFor();
    const text = await copied(page, "Copy result");
    assert.match(text, /^2048 daily, 2026-12-23\n.*#daily=2026-12-23$/s);
    assert.equal((await library(page, "stats")).longestStreak, 0);

    await click(page, "Earlier days");
    await click(page, "Dec 1: play");
    await until(page, () => game.daily === "2026-12-01");
    await play(page, 9);
    const begun = await read(page, "score");
    await follow("daily=2026-12-23");
    await click(page, "Earlier days");
    await page.getByRole("button", { name: `Dec 1: ${begun} points so far, resume` }).waitFor();

    // Practice takes nothing from the result, and is shared as any other game.
    await click(page, "Practise");
    await page.evaluate(() => game.move("up") || game.move("down"));
    await play(page, Infinity);
    await shareFromCard(page);
    await page.getByRole("img", { name: /Played with/ }).waitFor();
    await follow("daily=2026-12-23");
    await page.getByRole("button", { name: `Dec 23: ${score} points, finished` }).waitFor();
    assert.equal(await copied(page, "Copy result"), text);
  },
);

browserTest("a link to no day, or to one still to come, says so", async ({ open, context }) => {
  await context.clock.setSystemTime(NOON);
  for (const date of ["2026-12-26", "2026-02-30"]) {
    const page = await open(`#daily=${date}`);
    await page.getByText(`There is no daily game for "${date}"`).waitFor();
    assert.equal(await read(page, "daily"), undefined);
  }
});

browserTest(
  "the day, the countdown and the streak follow the player's calendar",
  { timezoneId: "America/Los_Angeles" },
  async ({ open, context }) => {
    await context.clock.setFixedTime(new Date("2026-12-21T15:00:00-08:00"));
    const page = await open("#daily");
    await page.locator(".kind-note").getByText("Your first try counts.").waitFor();
    await play(page, Infinity);
    await context.clock.setFixedTime(new Date("2026-12-22T17:00:00-08:00"));
    await click(page, "Today's game");
    await until(page, () => game.daily === "2026-12-22");
    assert.equal(await page.locator("[part=kind]").innerText(), "Daily game, Dec 22");
    await play(page, Infinity);
    await page.locator("#games .game-row").getByText("Daily game, Dec 21").waitFor();
    await shareFromCard(page);
    assert.equal(await dailyPanel(page).getByRole("timer").textContent(), "7:00:00");
    assert.equal((await library(page, "stats")).streak, 2);
  },
);

browserTest("at midnight an unfinished daily game offers today's", async ({ open, context }) => {
  await context.clock.setSystemTime(NOON);
  const page = await open("#daily");
  await until(page, () => game.daily);
  await play(page, 5);
  assert.equal(await page.getByRole("button", { name: "Today's game" }).count(), 0);
  await context.clock.setSystemTime(new Date("2026-12-26T00:00:00Z"));
  await click(page, "Today's game");
  await until(page, () => game.daily === "2026-12-26" && game.moves === 0);
});

browserTest(
  "a daily result waits to be asked for, and outlasts a change of size",
  CLIPBOARD,
  async ({ open, context }) => {
    await context.clock.install({ time: NOON });
    const page = await open("#daily");
    await until(page, () => game.daily);
    await play(page, Infinity);
    const score = String(await read(page, "score"));
    await context.clock.runFor(2000);
    await library(page, "games");
    assert.equal(await page.locator("dialog").count(), 0);
    await page.evaluate(() => {
      // The size changes while the library is being asked.
      const { library } = game;
      const get = () => (game.setAttribute("size", "5"), library);
      Object.defineProperty(game, "library", { get });
      document.querySelector("#share").click();
    });
    await dailyPanel(page).waitFor();
    assert.equal(await read(page, "rows"), 5);
    assert.match(
      await copied(page, "Copy result"),
      new RegExp(`^2048 daily, 2026-12-25\n${score} points`),
    );
  },
);

browserTest("the past days open before today's game is played", async ({ open, context }) => {
  await context.clock.setSystemTime(NOON);
  const page = await open();
  await click(page, "Past days");
  await dailyPanel(page).getByText("doesn't count for your streak").waitFor();
  assert.deepEqual(await mainActions(page), ["Play today's game"]);
  await click(page, "Dec 24: play");
  await until(page, () => game.daily === "2026-12-24");
});
