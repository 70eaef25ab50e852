// Endgames on the site: the chance, slips, skill, the day's, and what is kept.
import { Endgame, Game } from "game-2048-element/engine";
import { expect, test } from "../support/fixtures.js";
import { button, capital, choose, click, closePanels, copied } from "../support/game.js";
import { expectText, library, press, reload } from "../support/game.js";
import { controlled } from "../support/offline.js";

const FIRST = ["120021001456a987", 16];

const board = (page) => page.locator(".endgame game-2048");
const cellsOf = (page) => board(page).evaluate(({ cells }) => cells);
const figure = (page) => page.locator(".endgame-figure");
const move = (page, direction) => press(page, `Arrow${capital(direction)}`);
const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Gives the legal moves from the board on show, the best first. Of equals, a win comes first. */
function adviser(hex, tile) {
  const start = Game.parse(hex).cells;
  const solved = new Endgame(start, tile);
  return async (page) => {
    const cells = await cellsOf(page);
    const moves = Object.entries(solved.chances(cells)).map(([direction, chance]) => {
      return { direction, chance, outcome: Endgame.outcome(start, tile, cells, direction) };
    });
    const worth = ({ chance, outcome }) => chance + Number(outcome === "wins");
    return moves.sort((a, b) => worth(b) - worth(a));
  };
}

async function playOut(page, advise) {
  for (;;) {
    const [best] = await advise(page);
    if (!best || best.chance === 0) return;
    await move(page, best.direction);
    if (best.outcome === "wins") return;
  }
}

/** Makes the worst sound moves until a slip is on offer. `kept` counts them, and that slip. */
async function reachSlip(page, advise) {
  for (let kept = 1; ;) {
    const moves = await advise(page);
    const [best] = moves;
    const slip = moves.find(({ chance }) => chance > 0 && chance < best.chance - 0.02);
    const next =
      slip ?? moves.findLast(({ chance, outcome }) => chance > 0 && outcome === "goes-on");
    kept *= next.chance / best.chance;
    if (slip) return { kept, best, slip };
    await move(page, next.direction);
  }
}

test("the day's try counts if it is left after a slip", async ({ page, site }) => {
  await page.clock.setFixedTime(new Date("2027-03-01T12:00Z"));
  await page.goto(`${site.url}#endgame=today`);
  await expect(figure(page)).toContainText("Chance");
  const advise = adviser("120021008761cba9", 64);
  const { kept, slip } = await reachSlip(page, advise);
  await move(page, slip.direction);
  await button(page, "Take it back").waitFor();
  await click(page, "Start again");
  await expect(board(page)).toHaveJSProperty("moves", 0);
  await expect(board(page)).toHaveJSProperty("readonly", false);
  await playOut(page, advise);
  expect(await copied(page, "Share")).toContain(`lost, with ${percent(kept)} skill`);
});

test("a losing move is held once, a slip is priced and taken back, and skill counts it", async ({
  open,
}) => {
  const [page, advise] = [await open("#endgame=2"), adviser("120021001567ba98", 32)];
  await expect(figure(page)).toContainText("100.0%");
  const start = await cellsOf(page);
  await move(page, "up");
  await expectText(page, "This move would lose");
  expect(await cellsOf(page)).toEqual(start);

  const { kept, best, slip } = await reachSlip(page, advise);
  const before = await cellsOf(page);
  await move(page, slip.direction);
  await expectText(
    page,
    `from ${percent(best.chance)} to ${percent(slip.chance)}. Better: ${best.direction}.`,
  );
  await click(page, "Take it back");
  expect(await cellsOf(page)).toEqual(before);
  await expect(board(page).locator(".chosen")).toContainClass(best.direction);
  await playOut(page, advise);
  await expect(figure(page)).toHaveText(`${percent(kept)} Skill`);
});

test("a win is kept, goes in a backup, and the next try has other tiles", async ({ open }) => {
  const [page, advise] = [await open("#endgame=1"), adviser(...FIRST)];
  await expect(figure(page)).toContainText("Chance");
  const record = () => board(page).evaluate((board) => (board.seek(0), board.record));
  await playOut(page, advise);
  await expectText(page, "You made the 32!");
  await expect(figure(page)).toHaveText("100.0% Skill");
  await expect(button(page, "Next")).toBeFocused();
  const first = await record();
  await click(page, "Start again");
  await expect(figure(page)).toContainText("Chance");
  expect(await record()).not.toBe(first);
  await closePanels(page);

  const backup = await library(page, "export");
  await page.evaluate(() => localStorage.clear());
  await library(page, "import", backup);
  await reload(page);
  await choose(page, "Learn", "Endgames");
  await expect(page.locator(".lesson-list li").nth(1)).toContainText("100.0%");
});

test("play starts while it is solved, and that can be cancelled and begun again", async ({
  page,
}) => {
  const held = new Promise((hold) => void page.route(/solver-thread/, hold, { times: 1 }));
  await page.goto("#endgame=1");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(board(page)).toBeFocused();
  await move(page, "right");
  await expect(board(page)).toHaveJSProperty("moves", 1);
  await click(page, "Cancel");
  await (await held).abort().catch(() => {});
  await click(page, "Solve");
  const [best] = await adviser(...FIRST)(page);
  await expect(figure(page)).toContainText(percent(best.chance));
  await closePanels(page);
  await expect.poll(() => page.workers()).toEqual([]);
});

test("the day's is the same for everyone, and its first try is shared as a line", async ({
  page,
  browser,
  site,
}) => {
  const other = await browser.newPage();
  const records = [];
  for (const each of [other, page]) {
    await each.clock.setFixedTime(new Date("2027-03-01T12:00Z"));
    await each.goto(`${site.url}#endgame=today`);
    await expect(figure(each)).toContainText("Chance");
    records.push(await board(each).evaluate(({ record }) => record));
  }
  await other.close();
  expect(records[0]).toBe(records[1]);
  // A double press is no second try.
  await page.evaluate(() => {
    for (let presses = 0; presses < 2; presses++)
      document.querySelector("dialog game-2048").move("up");
  });
  await expect(figure(page)).toContainText("Chance");
  await page.waitForTimeout(450);
  await press(page, "ArrowUp");
  await expect(figure(page)).toHaveText("0.0% Skill");
  await press(page, "z");
  await playOut(page, adviser("120021008761cba9", 64));
  expect(await copied(page, "Share")).toBe(
    `2048 endgame, 2027-03-01: lost, with 0.0% skill. ${site.url}#endgame=today`,
  );
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("it is solved offline, with no coach", async ({ open, site }) => {
    const page = await open();
    await controlled(page);
    expect(site.requests.filter(({ path }) => /coach|weights/.test(path))).toEqual([]);
    site.close();
    await reload(page);
    await choose(page, "Learn", "Endgames");
    await click(page, "4 Finish 8192");
    await expect(figure(page)).toContainText("99.9%");
  });
});
