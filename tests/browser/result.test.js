// The cards for a win and for the end of a game.
import assert from "node:assert/strict";
import { browserTest, click, load, play, read, settled, until } from "../support/site.js";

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
  assert.match(await words(card), RegExp(`${score.toLocaleString("en")} New best! ${figures}`));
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

browserTest("a daily game's result says so, and offers no second try", async ({ open }) => {
  const page = await open();
  await page.evaluate(() => game.newGame({ daily: true }));
  assert.match(await words(await finish(page)), /^Daily result · \w+ \d+ .* Time New game/);
});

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
