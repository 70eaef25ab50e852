// The cards for a win and for the end of a game.
import assert from "node:assert/strict";
import {
  WIN_AND_LOSE,
  browserTest,
  click,
  load,
  play,
  read,
  setAttributes,
  settled,
  until,
} from "../support/site.js";

const WIN = "1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0";
const words = async (card) => (await card.innerText()).replace(/\s+/g, " ");
const focused = (page) => page.evaluate(() => game.shadowRoot.activeElement?.ariaLabel);

async function finish(page) {
  await play(page, Infinity);
  await settled(page);
  return page.locator(".on-over");
}

browserTest("the result has the game's figures, and a new best or its rank", async ({ open }) => {
  const page = await open();
  const card = await finish(page);
  const [score, moves, cells] = await page.evaluate(() => [game.score, game.moves, game.cells]);
  const figures = `${Math.max(...cells)} Largest tile ${moves} Moves \\d+:\\d\\d Time`;
  assert.match(await words(card), RegExp(`${score} New best! ${figures}`));
  assert.equal(await page.locator(".game.new-best").count(), 1);

  const scores = [score];
  do {
    await page.evaluate(() => game.newGame());
    await finish(page);
    scores.push(await read(page, "score"));
  } while (scores.at(-1) === Math.max(...scores));
  const place = scores.filter((other) => other > scores.at(-1)).length + 1;
  await card.getByText(`Your no. ${place} score`).waitFor();
  assert.equal(await page.locator(".game.new-best").count(), 0);
});

browserTest("a daily game's or a challenge's result leads back, by Enter too", async ({ open }) => {
  const page = await open();
  await play(page, 20);
  const own = await read(page, "record");
  await page.evaluate(() => game.newGame({ daily: "2025-03-04" }));
  const card = await finish(page);
  assert.match(await words(card), /^Daily result · \w+ \d+ .* Time Back to your game/);
  assert.doesNotMatch(await words(card), /New game|Play again/);
  await page.keyboard.press("Enter");
  assert.equal(await read(page, "record"), own);

  await page.evaluate((challenge) => game.newGame({ challenge }), own);
  await finish(page);
  assert.equal(await read(page, "kind"), "challenge");
  await page.keyboard.press("Enter");
  assert.deepEqual([await read(page, "kind"), await read(page, "record")], ["ordinary", own]);
});

browserTest("a won game's result has one heading, and plain digits", async ({ open }) => {
  const page = await open();
  await load(page, WIN_AND_LOSE);
  await page.keyboard.press("ArrowLeft");
  const card = page.locator(".on-over");
  assert.match(await words(card), /^Game over You made the 2048 tile\. 2048 /);
  await page.evaluate(() => (game.labels = { overAndWon: "A prize for {1}!" }));
  assert.match(await words(card), /^Game over A prize for 2048! 2048 /);
});

/** Checks that the card on show is whole, and lies between the scores and the toolbar. */
async function assertFits(page, where) {
  await settled(page);
  const [card, header, toolbar] = await Promise.all(
    [".card:visible", ".header", ".toolbar"].map((name) => page.locator(name).boundingBox()),
  );
  assert.ok(header.y >= 0 && card.y >= header.y + header.height, where);
  assert.ok(card.y + card.height <= toolbar.y && toolbar.y + toolbar.height <= 568, where);
  const hidden = await page
    .locator(".card:visible")
    .evaluate((each) => [
      each.scrollWidth - each.clientWidth,
      each.scrollHeight - each.clientHeight,
    ]);
  assert.deepEqual(hidden, [0, 0], where);
}

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

browserTest(
  "the cards fit a small phone in Russian, on any board",
  SMALL_PHONE,
  async ({ open }) => {
    const page = await open();
    await setAttributes(page, { locale: "ru" });
    await page.locator(".game[lang=ru]").waitFor();
    await page.evaluate(() => game.newGame({ daily: "2025-03-04" }));
    await finish(page);
    await page.locator("#challenge").waitFor();
    await assertFits(page, "a daily game");
    for (const size of ["2x4", "2x8", "8x2"]) {
      await page.evaluate((size) => game.newGame({ size, goal: 8 }), size);
      while (!(await read(page, "won"))) await play(page, 1);
      await assertFits(page, `the win on ${size}`);
      await finish(page);
      await assertFits(page, `the result on ${size}`);
    }
  },
);

browserTest("it takes the focus, and Enter plays again", async ({ open }) => {
  const page = await open();
  await finish(page);
  assert.equal(await focused(page), "Game over");
  await page.keyboard.press("Enter");
  assert.deepEqual([await read(page, "over"), await read(page, "moves")], [false, 0]);
  assert.equal(await focused(page), "2048 board, 4 by 4");
});

browserTest("Escape or a tap puts it aside, and Result brings it back", async ({ open }) => {
  const page = await open();
  const card = await finish(page);
  for (const putAside of [
    () => page.keyboard.press("Escape"),
    () => card.click({ position: { x: 12, y: 12 } }),
    () => click(page, "Show the board"),
  ]) {
    await putAside();
    await card.waitFor({ state: "hidden" });
    assert.equal(await page.locator('game-2048[data-game-over="true"]').count(), 1);
    await click(page, "Result");
    await card.waitFor();
    await settled(page);
  }
});

browserTest("nothing is played under the win, until Enter or Escape", async ({ open }) => {
  const page = await open();
  for (const key of ["Enter", "Escape"]) {
    await load(page, WIN);
    await page.keyboard.press("ArrowLeft");
    await settled(page);
    assert.match(await words(page.locator(".on-win")), /You win! 2048 You made the 2048 tile/);
    await page.keyboard.press("ArrowDown");
    assert.equal(await read(page, "moves"), 1);
    await page.keyboard.press(key);
    await page.keyboard.press("ArrowDown");
    await until(page, () => game.moves === 2);
    assert.equal(await page.locator(".on-win").isVisible(), false);
  }
});
