// A win, a new best and a new largest tile, and what a hint's arrow must not hide.
import { expect, test } from "../support/fixtures.js";
import { WIN, button, call, expectGame, expectText } from "../support/game.js";
import { load, play, press, read, settled } from "../support/game.js";

/** The animations that a move starts, without the `even` or `odd` of their names. */
const started = (page, direction) =>
  page.evaluate((direction) => {
    game.move(direction);
    const names = game.shadowRoot.getAnimations().map(({ animationName }) => animationName);
    return names.map((name) => name.replace(/-(even|odd)$/, ""));
  }, direction);

async function passBest(page) {
  await call(page, "newGame", { seed: 1, size: 3 });
  await play(page, 25);
  await call(page, "newGame", { seed: 1, size: 3 });
  await play(page, 25);
  const best = await read(page, "best");
  for (let turn = 0; ; turn++) {
    const names = await started(page, ["left", "down", "right", "up"][turn % 4]);
    if ((await read(page, "score")) > best) return names;
    expect(names).not.toContain("glow");
  }
}

for (const [reducedMotion, shows] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`each has its moment, unless motion is reduced: ${reducedMotion}`, async ({ open }) => {
    const page = await open();
    await page.emulateMedia({ reducedMotion });
    const seen = [(await passBest(page)).includes("glow")];
    await load(page, "64 64 0 0 / 0 0 0 0");
    seen.push((await started(page, "left")).includes("shine"));
    await load(page, WIN);
    seen.push((await started(page, "left")).includes("leap"));
    seen.push((await started(page, "down")).includes("burst"));
    expect(seen).toEqual(Array(4).fill(shows));
    await expectGame(page, { moves: 2 });
  });
}

test("the site's card is for a first win, and keeps clear of the tile", async ({ open }) => {
  const page = await open();
  async function win() {
    await call(page, "newGame", { size: 8, goal: 256 });
    while (!(await read(page, "won"))) {
      await play(page, 1);
      await page.evaluate(() => game.library.stats());
    }
    await settled(page);
  }
  await win();
  const [card, tile] = [page.locator(".on-win .card"), page.locator(".tile-256")];
  const [{ y, height }, square] = [await card.boundingBox(), await tile.boundingBox()];
  expect(square.y >= y + height || square.y + square.height <= y).toBe(true);
  await win();
  await expect(button(page, "Keep going")).toBeHidden();

  // Under other rules it is a first win again, though it comes before the library has answered.
  await page.evaluate(() => {
    game.newGame({ size: 8, goal: 64 });
    for (let turn = 0; !game.won; turn++) game.move(["left", "down", "right", "up"][turn % 4]);
  });
  await expect(button(page, "Keep going")).toBeVisible();
});

test("a result names the largest tile, and not the goal", async ({ open }) => {
  const page = await open();
  await load(page, "4096 4096 8 16 / 8 16 32 64 / 16 32 64 128 / 32 64 128 256");
  await press(page, "ArrowLeft");
  await expectText(page.locator(".on-over"), "You made the 8192 tile.");
});

/** Runs in the page: the numbers that the arrow lies on. A digit is 0.72 em high. */
function coveredNumbers() {
  const arrow = game.shadowRoot.querySelector(".chosen").getBoundingClientRect();
  return [...game.shadowRoot.querySelectorAll(".grid-cell")].filter((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    const { left, right, top, height } = range.getBoundingClientRect();
    const [middle, reach] = [top + height / 2, 0.36 * parseFloat(getComputedStyle(cell).fontSize)];
    const isAcross = left < arrow.right && arrow.left < right;
    return isAcross && middle - reach < arrow.bottom && arrow.top < middle + reach;
  }).length;
}

test("a hint's arrow covers no number, on any board", async ({ open }) => {
  const page = await open("embed/?animation=none");
  for (const [rows, columns] of [
    [2, 4],
    [3, 3],
    [4, 4],
    [5, 5],
    [8, 8],
  ]) {
    for (const tile of [64, 512, 16384]) {
      await load(page, JSON.stringify(Array(rows).fill(Array(columns).fill(tile))));
      for (const direction of ["up", "right", "down", "left"]) {
        await call(page, "point", direction);
        await page.locator(`.chosen.${direction}`).waitFor();
        expect(await page.evaluate(coveredNumbers), `${rows}×${columns}, ${tile}`).toBe(0);
      }
    }
  }
});
