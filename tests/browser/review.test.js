import assert from "node:assert/strict";
import { Coach, Game } from "game-2048-element/engine";
import { circled } from "../../benches/games.js";
import { browserTest, click, load, play, read, reload, until } from "../support/site.js";

const coach = await Coach.load();
const viewed = (page, name) =>
  page.locator("dialog game-2048").evaluate((board, name) => board[name], name);

browserTest(
  "a finished game's review opens on its costliest move, to be tried again",
  async ({ open }) => {
    const page = await open("#seed=13");
    await until(page, () => game.aids.includes("seed"));
    await play(page, Infinity);
    const game = Game.parse(await read(page, "record"));
    const review = coach.review(game.record);
    assert.deepEqual(await page.evaluate(() => window.game.review()), review);
    assert.deepEqual(await read(page, "aids"), ["seed"]);

    await page.locator("#review").click();
    await page.getByText(`${review.accuracy.toFixed(1)}% accuracy`).waitFor();
    const moves = review.moves.map((move, at) => ({ ...move, at }));
    const worst = moves
      .filter(({ grade }) => !/best|good/.test(grade))
      .sort((a, b) => b.loss - a.loss)
      .slice(0, 3);
    assert.deepEqual(
      await page.locator(".costliest button").allTextContents(),
      worst.map(({ at, risk }) => `Move ${at + 1} ${risk.best}% → ${risk.played}%`),
    );
    assert.equal(await viewed(page, "moves"), worst[0].at);
    await page.getByText(`Move ${worst[0].at + 1} of ${game.moves}`).waitFor();
    const { best, played } = worst[0].risk;
    await page.getByText(`losing in the next 30 moves from ${best}% to ${played}%`).waitFor();
    await page.locator(`dialog .chosen.${worst[0].best}`).waitFor();

    const tie = moves.find(({ grade, loss }) => grade === "good" && loss === 0);
    await page.getByRole("slider").fill(String(tie.at));
    await page.getByText(`${tie.played} was as safe as ${tie.best},`).waitFor();

    await page.getByRole("slider").fill("0");
    const mistakes = moves.filter(({ grade, at }) => at > 0 && /mistake|blunder/.test(grade));
    for (const { at, best } of mistakes.slice(0, 2)) {
      await click(page, "Next mistake");
      assert.equal(await viewed(page, "moves"), at);
      await page.getByText(`Better: ${best}.`).waitFor();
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
    await page.getByText(/% accuracy$/).waitFor();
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
  await click(page, "Hint");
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
