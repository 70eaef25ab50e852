import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Coach, Game } from "game-2048-element/engine";
import { ENGLISH } from "../support/locales.js";
import {
  browserTest,
  click,
  eventually,
  library,
  load,
  play,
  read,
  reload,
  until,
} from "../support/site.js";

const DOUBLE_TAP_MS = 400;
/** It is lost in 69 moves, with six mistakes. */
const SHORT_GAME = "#seed=552";
const TIDY = "0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128";
const coach = await Coach.load();
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const isMistake = ({ grade }) => /mistake|blunder/.test(grade);
const practised = (page, name) =>
  page.locator(".practising game-2048").evaluate((board, name) => board[name], name);
const asksAbout = (page, cells) =>
  eventually(async () => {
    const isShown = (await practised(page, "cells")).join() === cells.join();
    return isShown && !(await practised(page, "readonly"));
  });

/** Loses a game and reviews it. Gives its mistakes, each with its position. */
async function loseAndReview(page) {
  await until(page, () => game.aids.includes("seed"));
  await play(page, Infinity);
  const lost = Game.parse(await read(page, "record"));
  const mistakes = coach.review(lost.record).moves.flatMap((move, at) => {
    lost.seek(at);
    return isMistake(move) ? { ...move, cells: lost.cells } : [];
  });
  await page.locator("#review").click();
  await eventually(async () => (await library(page, "mistakes")).length === mistakes.length);
  return mistakes;
}

browserTest(
  "each mistake is asked with its answer hidden, and a try is judged",
  async ({ open }) => {
    const page = await open(SHORT_GAME);
    const [first, second] = await loseAndReview(page);
    const record = await read(page, "record");
    await click(page, "Find the better move");
    await asksAbout(page, first.cells);
    await page.getByText("A wrong move was played here. Find a good one.").waitFor();
    assert.equal(await page.locator(".practising .chosen").count(), 0);

    await page.keyboard.press(`Arrow${capital(first.played)}`);
    await page.locator(".practising").getByText(`a better move: ${first.best}.`).waitFor();
    assert.equal(await page.locator(".practising .mark").count(), first.squares.length);
    await page.locator(`.practising game-2048 .chosen.${first.best}`).waitFor();

    await click(page, "Watch both moves");
    await page
      .locator(".lines")
      .getByText(`${capital(first.best)} Best`)
      .waitFor();
    await click(page, "Close");

    await click(page, "Next");
    await asksAbout(page, second.cells);
    await click(page, capital(second.best));
    await page.getByText(`Yes! ${capital(second.best)} is the coach's move too.`).waitFor();
    await page.getByText("Solved: 1").waitFor();
    assert.equal(await read(page, "record"), record);
  },
);

browserTest("practice works by keys alone, and a double tap skips nothing", async ({ open }) => {
  const page = await open(SHORT_GAME);
  const mistakes = await loseAndReview(page);
  await click(page, "Find the better move");
  for (const { cells, best } of mistakes.slice(0, 2)) {
    await asksAbout(page, cells);
    await page.keyboard.press({ up: "w", left: "a", down: "s", right: "d" }[best]);
    await page.locator(".practising .primary:focus").waitFor();
    if (cells === mistakes[0].cells) await page.keyboard.press("Enter");
  }
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await page.getByRole("button", { name: "Next", exact: true }).dblclick();
  await asksAbout(page, mistakes[2].cells);
  await page.getByText(`Position 3 of ${mistakes.length} · Solved: 2`).waitFor();
});

browserTest("a move that does no harm counts", async ({ open }) => {
  const page = await open(SHORT_GAME);
  const mistakes = await loseAndReview(page);
  const gradeOf = (cells, direction) => {
    const tried = new Game({ cells });
    return tried.move(direction) && coach.review(tried.record).moves[0].grade;
  };
  const otherWay = ({ cells }) =>
    ["up", "right", "down", "left"].find((direction) => gradeOf(cells, direction) === "good");
  const at = mistakes.findIndex(otherWay);
  await click(page, "Find the better move");
  for (let skipped = 0; skipped < at; skipped++) {
    await asksAbout(page, mistakes[skipped].cells);
    await click(page, "Skip");
    await page.waitForTimeout(DOUBLE_TAP_MS);
  }
  await asksAbout(page, mistakes[at].cells);
  await click(page, capital(otherWay(mistakes[at])));
  await page.getByText(/^Yes! \w+ does no harm/).waitFor();
  await page.getByText("Solved: 1").waitFor();
});

browserTest("mistakes are kept, and come round until solved twice", async ({ open }) => {
  const page = await open(SHORT_GAME);
  await click(page, "Your mistakes");
  await page.getByText("Nothing to practise.").waitFor();
  await click(page, "Close");
  const mistakes = await loseAndReview(page);
  const [first] = mistakes;
  await click(page, "Close");
  await reload(page);

  await click(page, "Your mistakes");
  await asksAbout(page, first.cells);
  await click(page, capital(first.best));
  await page.getByText("This one comes round again").waitFor();
  await eventually(async () => (await library(page, "mistakes")).at(-1).solved === 1);
  const answer = (isRight) =>
    page.evaluate(
      ([cells, isRight]) => game.library.answer({ size: "4x4", cells }, isRight),
      [first.cells, isRight],
    );
  await answer(false);
  assert.deepEqual((await library(page, "mistakes")).at(-1).cells, first.cells);
  await answer(true);
  assert.deepEqual(
    (await library(page, "mistakes")).map(({ cells }) => cells),
    mistakes.slice(1).map(({ cells }) => cells),
  );
});

browserTest("reviews go into a backup, and leave with their game", async ({ open }) => {
  const page = await open(SHORT_GAME);
  await loseAndReview(page);
  await click(page, "Close");
  const kept = async () => [
    await library(page, "mistakes"),
    (await library(page, "stats")).accuracies,
  ];
  const [before, backup] = [await kept(), await library(page, "export")];
  const { accuracy, fault } = coach.review(await read(page, "record"));
  assert.deepEqual(before[1], [Math.round(accuracy * 10) / 10]);
  await click(page, "Ranking");
  await page.locator("dialog").getByText("Accuracy of reviewed games.").waitFor();
  await page.locator("dialog .commonest-fault").getByText(ENGLISH.site[`fault.${fault}`]).waitFor();
  await click(page, "Close");

  const wrapped = backup.replace(/\S{72}(?=\S)/g, "$&\r\n");
  for (const text of [backup, wrapped]) {
    await library(page, "remove", (await library(page, "games"))[0].id);
    assert.deepEqual(await kept(), [[], []]);
    await library(page, "import", text);
    await library(page, "import", text);
    assert.deepEqual(await kept(), before);
  }
  await library(page, "clear");
  assert.deepEqual(await kept(), [[], []]);
});

browserTest("a round ends with a summary", async ({ open }) => {
  const page = await open();
  await load(page, TIDY);
  await page.keyboard.press("ArrowUp");
  await click(page, "Review this game");
  await page.locator(".moments").waitFor();
  await click(page, "Find the better move");
  await asksAbout(page, Game.parse(TIDY).cells);
  await click(page, "Left");
  await page.getByText("Solved: 1").waitFor();
  await click(page, "Finish");
  await page.getByText("You solved 1 of 1.").waitFor();
});

browserTest(
  "the player's mistakes are kept from a game that the coach played in",
  async ({ open }) => {
    const page = await open();
    await load(page, TIDY);
    await page.evaluate(() => {
      game.move("up");
      Object.assign(game, { autoplaySpeed: "max", autoplay: true });
    });
    await until(page, () => game.moves > 30);
    await click(page, "Review this game");
    const kept = await eventually(async () => (await library(page, "mistakes"))[0]);
    assert.deepEqual([kept.played, (await library(page, "mistakes")).length], ["up", 1]);
  },
);

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const reviewLines = (backup) => backup.match(/^review\..+/gm);

browserTest(
  "a version 2 backup keeps its reviews, whose scale is not charted",
  async ({ open }) => {
    const [page, backup] = [await open(), fixture("backup-v2-reviews.txt")];
    await library(page, "import", backup);
    assert.deepEqual(
      await library(page, "mistakes"),
      JSON.parse(fixture("backup-v2-reviews.json")).mistakes,
    );
    assert.deepEqual(reviewLines(await library(page, "export")), reviewLines(backup));
    assert.deepEqual((await library(page, "stats")).accuracies, []);
  },
);

browserTest("a version 3 backup opens with its reviews and faults", async ({ open }) => {
  const page = await open();
  await library(page, "import", fixture("backup-v3-reviews.txt"));
  const { accuracies, fault } = await library(page, "stats", 3);
  assert.deepEqual(
    { mistakes: await library(page, "mistakes"), accuracies, fault },
    JSON.parse(fixture("backup-v3-reviews.json")),
  );
});
