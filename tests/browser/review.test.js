import assert from "node:assert/strict";
import { Coach, Game } from "game-2048-element/engine";
import { circled } from "../../benches/games.js";
import { ENGLISH } from "../support/locales.js";
import { browserTest, click, load, play, read, reload, until } from "../support/site.js";

const coach = await Coach.load();
const viewed = (page, name) =>
  page.locator("dialog game-2048").evaluate((board, name) => board[name], name);

browserTest(
  "a finished game's review opens on what cost it, to be tried again",
  async ({ open }) => {
    const page = await open("#seed=552");
    await until(page, () => game.aids.includes("seed"));
    await play(page, Infinity);
    const game = Game.parse(await read(page, "record"));
    const review = coach.review(game.record);
    assert.deepEqual(await page.evaluate(() => window.game.review()), review);
    assert.deepEqual(await read(page, "aids"), ["seed"]);

    await page.locator("#review").click();
    await page.getByText(`${review.accuracy.toFixed(1)}% accuracy`).waitFor();
    const moves = review.moves.map((move, at) => ({ ...move, at }));
    const moments = review.moments.map((at) => moves[at]);
    await page.getByRole("heading", { name: "What cost you this game" }).waitFor();
    assert.deepEqual(
      await page.locator(".moments button").allTextContents(),
      moments.map(({ at, grade }) => `Move ${at + 1} ${ENGLISH.site[`grade.${grade}`]}`),
    );
    for (const [place, { at, best, reason, squares }] of moments.entries()) {
      if (place > 0) await page.locator(".moments button").nth(place).click();
      await page.getByText(`Move ${at + 1} of ${game.moves}`).waitFor();
      await page
        .getByText(ENGLISH.board[`reason${reason[0].toUpperCase()}${reason.slice(1)}`])
        .waitFor();
      await page.locator(`dialog .chosen.${best}`).waitFor();
      assert.equal(await page.locator("dialog .mark").count(), squares.length);
    }
    await click(page, "Watch both moves");
    await page.locator("dialog .lines").waitFor();
    await click(page, "Close");

    await page
      .locator("dialog .commonest-fault")
      .getByText(ENGLISH.site[`fault.${review.fault}`])
      .waitFor();
    await page.locator("dialog .commonest-fault button").click();
    await page.locator(".learning").waitFor();
    await click(page, "Close");

    const good = moves.find(({ grade }) => grade === "good");
    await page.getByRole("slider").fill(String(good.at));
    await page
      .getByText(`${good.played} did no harm. The coach would have moved ${good.best}.`)
      .waitFor();

    await page.getByRole("slider").fill("0");
    const mistakes = moves.filter(({ grade, at }) => at > 0 && /mistake|blunder/.test(grade));
    for (const { at, best } of mistakes.slice(0, 2)) {
      await click(page, "Next mistake");
      assert.equal(await viewed(page, "moves"), at);
      await page.getByText(`a better move: ${best}.`).waitFor();
    }
    await click(page, "Try again from here");
    await until(page, () => !window.game.over);
    game.seek(mistakes[1].at);
    assert.deepEqual(await read(page, "cells"), game.cells);
  },
);

browserTest(
  "a long shared game's review shows progress and first results, and can be cancelled",
  async ({ open }) => {
    const page = await open(`#game=${circled({ size: 8, seed: 1 }, 60_000).record}`);
    await page.getByRole("dialog", { name: "Replay" }).waitFor();
    await click(page, "Review");
    await page
      .getByRole("progressbar", { name: "Reviewing" })
      .and(page.locator(':not([value="0"])'))
      .waitFor();
    await page.locator(".verdict[data-grade]").waitFor();
    assert.equal(await page.getByText(/% accuracy$/).count(), 0);
    await click(page, "Cancel review");
    assert.equal(await page.getByRole("progressbar").count(), 0);
    assert.ok(await page.evaluate(() => game.hint()));
    await assert.rejects(
      page.evaluate(() => game.review({ signal: AbortSignal.abort() })),
      /abort/i,
    );
    await assert.rejects(
      page.evaluate(() => game.review({ record: "2 O 0 4 / 0 0 0 0" })),
      /"O"/,
    );
  },
);

browserTest("a followed game takes the tiles that are tapped, and is saved", async ({ open }) => {
  const page = await open();
  await click(page, "Set up a position");
  await page.getByRole("textbox").fill("2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 8");
  await click(page, "Get hints");
  await page.getByRole("dialog", { name: "Hints for another game" }).waitFor();
  await page.getByText("The coach would move").waitFor();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.getByRole("button", { name: /^Row/ }).count(), 14);
  await click(page, "New tile 4");
  await click(page, "Row 2, column 3");
  await click(page, "Up");
  await click(page, "Row 4, column 4");
  await reload(page);
  const cells = Game.parse("4 0 4 0 / 8 0 0 0 / 0 0 0 0 / 0 0 0 2").cells;
  assert.deepEqual(
    [await read(page, "cells"), await read(page, "aids")],
    [cells, ["hint", "loaded"]],
  );
  assert.deepEqual(Game.parse(await read(page, "record")).cells, cells);

  await click(page, "Hints for another game");
  await click(page, "Back");
  await click(page, "Up");
  await click(page, "Row 3, column 1");
  await reload(page);
  assert.deepEqual(await read(page, "cells"), cells.with(15, 0).with(8, 2));
});

browserTest("a new tile's value can be chosen before its move", async ({ open }) => {
  const page = await open();
  await load(page, "2 2 0 0 / 0 0 0 0");
  for (const name of ["Hints for another game", "New tile 4", "Left", "Row 2, column 4"])
    await click(page, name);
  assert.deepEqual(await read(page, "cells"), [4, 0, 0, 0, 0, 0, 0, 4]);
});

browserTest("follow() refuses a tile that cannot be, and changes nothing", async ({ open }) => {
  const page = await open();
  const follow = (...values) => page.evaluate((values) => game.follow(...values), values);
  await assert.rejects(follow("left", { square: 3, value: 2 }), /loaded position/);
  await load(page, "2 2 0 0 / 0 0 0 0");
  const record = await read(page, "record");
  await assert.rejects(follow("left", { square: 0, value: 2 }), /not empty/);
  await assert.rejects(follow("left", { square: 65, value: 2 }), /square of the board/);
  await assert.rejects(follow("left", { square: 1, value: 8 }), /a 2 or a 4/);
  assert.deepEqual(
    [await follow("up", { square: 5, value: 2 }), await read(page, "record")],
    [false, record],
  );
  await play(page, 1);
  assert.equal(await read(page, "canFollow"), false);
});
