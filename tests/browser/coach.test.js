// Hints, autoplay, warnings, reviews and practice, all in one tab whose coach is loaded once.
import { Game } from "game-2048-element/engine";
import { expect, test } from "../support/fixtures.js";
import { OPEN_BOARD, TIDY, button, call, capital, choose, click } from "../support/game.js";
import { closePanels, countWakeLocks, eventually, expectGame } from "../support/game.js";
import { expectPanels, expectText, followLink, heard, library, load } from "../support/game.js";
import { play, played, press, read, set, verdictsIn, visit } from "../support/game.js";
import { ENGLISH } from "../support/locales.js";

// In order, and so in one worker.
test.describe.configure({ mode: "default" });

/** Right and down are its only moves, and each is the other's mirror image. */
const MIRRORED = "2 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0";
const { reasonCorner, warningAgain } = ENGLISH.board;

const isMistake = ({ grade }) => grade === "mistake" || grade === "blunder";

/** The coach answers in turn, so after this it has answered all that was asked before. */
const coachAnswers = (page) => call(page, "review", { record: OPEN_BOARD });

async function expectStopped(page) {
  await expectGame(page, { autoplay: false });
  const moves = await read(page, "moves");
  await coachAnswers(page);
  await expectGame(page, { moves });
}

async function loadTidy(page) {
  await load(page, TIDY);
  await verdictsIn(page);
}

/** Loses a short game, and opens its review. Gives the review, with each move's position. */
async function loseAndReview(page) {
  await call(page, "newGame", { seed: 552 });
  await play(page);
  const [review, lost] = [await call(page, "review"), Game.parse(await read(page, "record"))];
  const moves = review.moves.map((move, at) => {
    lost.seek(at);
    return { ...move, at, cells: lost.cells };
  });
  await page.locator("#review").click();
  await expect(page.locator(".accuracy")).toHaveText(
    `Plan followed: ${review.accuracy.toFixed(1)}%`,
  );
  return { ...review, moves, mistakes: moves.filter(isMistake) };
}

async function expectQuestion(page, cells) {
  await expect(page.locator(".practising game-2048")).toHaveJSProperty("cells", cells);
  await expect(page.locator(".practising game-2048")).toHaveJSProperty("readonly", false);
}

test("a hint draws its move, says why, and goes with the board", async ({ coached: page }) => {
  await load(page, OPEN_BOARD);
  await press(page, "i");
  await expect(page.locator(".chosen")).toBeVisible();
  const { direction, trained } = await call(page, "hint");
  await expect(page.locator(".chosen")).toContainClass(direction);
  await expect(page.locator(".reason-text")).toHaveText(/This move .+\.$/);
  await expect(page.locator(".announcer")).toContainText(`Hint: Move ${direction}.`);
  await expectGame(page, { aids: ["hint", "loaded"] });
  await expect(page.getByText("A rougher hint")).toBeHidden();
  await press(page, "ArrowLeft");
  await expect(page.locator(".chosen")).toBeHidden();

  await call(page, "newGame", { size: 5 });
  expect([trained, (await call(page, "hint")).trained]).toEqual([true, false]);
  await expectText(page, "A rougher hint");
});

test("a hint for a board that has since changed is dropped", async ({ coached: page }) => {
  for (const change of ["move", "newGame"]) {
    await play(page, 2);
    const late = await page.evaluate((change) => {
      const asked = game.hint();
      if (change === "newGame") game.newGame();
      else ["left", "right", "up"].some((way) => game.move(way));
      return asked;
    }, change);
    expect(late).toBeUndefined();
    await expect(page.locator(".chosen")).toBeHidden();
    await expectGame(page, { aids: [] });
  }
});

test("the moves are compared by the verdicts that a review gives", async ({ coached: page }) => {
  const others = page.locator(".way.other");
  async function compare(position) {
    await load(page, position);
    await call(page, "hint");
    await expect(others).toHaveCount(0);
    await click(page, "Compare moves");
    await expect(others.first()).toBeVisible();
    return others.allInnerTexts();
  }
  expect(await compare(MIRRORED)).toEqual(["Good"]);
  await expect(page.locator(".reason")).not.toContainText("a tenth fewer points");
  const [up] = await compare(TIDY);
  await expectText(page.locator(".reason"), "a tenth fewer points");
  await click(page, "Compare moves");
  await expect(others).toHaveCount(0);
  await call(page, "move", "up");
  expect(up).toBe(`−${(await call(page, "review")).moves[0].loss.toFixed(1)}%`);
});

test("autoplay changes speed, keeps the screen awake, and any input stops it", async ({
  coached: page,
}) => {
  await page.evaluate(countWakeLocks);
  await set(page, { controls: "score best autoplay new-game" });
  await click(page, "Autoplay", "Slower");
  await expect(button(page, "Slower")).toBeDisabled();
  for (const autoplaySpeed of ["normal", "fast", "max"]) {
    await click(page, "Faster");
    await expectGame(page, { autoplaySpeed });
  }
  await expect(button(page, "Faster")).toBeDisabled();
  await page.waitForFunction(() => game.moves > 30 && window.locks === 1);
  await click(page, "Stop autoplay");
  await expectStopped(page);
  await expectGame(page, { aids: ["autoplay"], best: 0 });
  expect(await page.evaluate(() => window.locks)).toBe(0);
  const nextVisit = await visit(await page.context().newPage(), page.url());
  await expectGame(nextVisit, { autoplaySpeed: "max" });
  await nextVisit.close();

  await set(page, { autoplaySpeed: "fast" });
  for (const input of [
    () => press(page, "ArrowLeft"),
    () => press(page, "Escape"),
    () => page.locator(".board-grid").click(),
    () => click(page, "New game"),
    () => click(page, "Menu"),
  ]) {
    const moves = await read(page, "moves");
    await click(page, "Autoplay");
    await eventually(() => read(page, "moves")).toBeGreaterThan(moves);
    await input();
    await expectStopped(page);
  }
  await expectPanels(page, "Menu");
});

test("watching the coach asks first, and ends with the game", async ({ coached: page }) => {
  await set(page, { size: "2x4" });
  await play(page, 3);
  await choose(page, "Learn", "Watch the coach play");
  await expectText(page, "sets no best score");
  // The second click lands on the board, and must not stop the coach.
  await button(page, "Use a new game").dblclick({ delay: 40 });
  await page.waitForFunction(() => game.aids.includes("autoplay") && game.moves > 1);
  await set(page, { autoplaySpeed: "max" });
  await expectGame(page, { over: true, autoplay: false });
  expect(await library(page, "games", { over: false })).toMatchObject([{ moves: 3, aids: [] }]);
});

test("a host's autoplay goes on to the next game, whatever the player does", async ({
  coached: page,
}) => {
  await set(page, { size: "2x4", readonly: true, autoplay: true, autoplaySpeed: "max" });
  await page.locator(".board-grid").click({ force: true });
  await expectGame(page, { over: true });
  await call(page, "newGame");
  await eventually(() => heard(page, "over")).toHaveLength(2);
});

test("strict takes hints, autoplay and warnings from the player", async ({ coached: page }) => {
  await set(page, { strict: true, autoplay: true, warn: true });
  await loadTidy(page);
  await press(page, "i");
  await coachAnswers(page);
  await expect(page.getByRole("button", { name: /hint|autoplay|follow/i })).toHaveCount(0);
  await expectGame(page, { moves: 0, aids: ["loaded"] });
  await press(page, "ArrowUp");
  await expectGame(page, { moves: 1 });
});

test("a mistake is held back and explained, and the same move plays it", async ({
  coached: page,
}) => {
  await choose(page, "Settings");
  await page.getByRole("checkbox", { name: /^Warnings/ }).check();
  await click(page, "Close");
  await loadTidy(page);
  await press(page, "ArrowUp");
  await expectText(page.locator(".reason"), reasonCorner);
  await expect(page.locator(".announcer")).toContainText(
    `${reasonCorner} ${warningAgain} Row 4, column 1: 1024`,
  );
  await expect(page.locator(".warning .mark:nth-child(13)")).toBeVisible();
  expect(await heard(page, "warning")).toMatchObject([
    { direction: "up", reason: "corner", squares: [12] },
  ]);
  await expectGame(page, { moves: 0, aids: ["hint", "loaded"] });
  // Long enough to have read it.
  await page.waitForTimeout(400);
  await press(page, "ArrowUp");
  await expectGame(page, { moves: 1 });
  await expect(page.locator(".mark, .reason.shown, .note.shown")).toHaveCount(0);

  // After an undo it warns again, on a bare board too. A host's own move is never held back.
  await set(page, { controls: "none" });
  await press(page, "z");
  await verdictsIn(page);
  await press(page, "ArrowUp");
  await expectText(page.locator("game-2048 .note"), reasonCorner);
  await loadTidy(page);
  expect(await call(page, "move", "up")).toBe(true);
});

test("a mistake that outruns its warning is told afterwards, and can be taken back", async ({
  coached: page,
}) => {
  await set(page, { warn: true });
  await loadTidy(page);
  await page.evaluate(() => {
    for (let presses = 0; presses < 2; presses++)
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
  });
  await expectText(page.locator("game-2048 .note"), "Your last move was a mistake.");
  await expectText(page.locator(".reason"), reasonCorner);
  await play(page, 1);
  await expectText(page.locator("game-2048 .note"), "One of your last moves");
  await click(page, "Take the mistake back");
  await expectGame(page, { moves: 0, cells: Game.parse(TIDY).cells });
  await expect(page.locator(".reason.shown, .note.shown")).toHaveCount(0);
});

test("keys that outrun the warnings are all played, in order", async ({ coached: page }) => {
  await set(page, { warn: true });
  await loadTidy(page);
  // No move is a mistake on so empty a board.
  const expected = new Game({ size: 8, seed: 1 });
  const keys = [..."asawdwdsasdwadswawdsadws"];
  for (const key of keys) expected.move({ w: "up", a: "left", s: "down", d: "right" }[key]);
  const movesAtOnce = await page.evaluate((keys) => {
    game.newGame({ size: 8, seed: 1 });
    for (const key of keys) {
      const code = `Key${key.toUpperCase()}`;
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
    }
    return game.moves;
  }, keys);
  expect(movesAtOnce).toBe(0);
  await expectGame(page, { moves: expected.moves, cells: expected.cells });
});

test("a review shows one moment at a time, then its lesson, and any move can be tried", async ({
  coached: page,
}) => {
  const { moves, moments, stakes, mistakes, fault } = await loseAndReview(page);
  await expectGame(page, { aids: ["seed"] });
  expect(moments).not.toEqual([]);
  for (const [place, at] of moments.entries()) {
    const { tile, played, best } = stakes[place];
    await expectText(page, `Moment ${place + 1} of ${moments.length} · Move ${at + 1}`);
    await expectText(page, `chance of making ${tile} from ${best}% to ${played}%`);
    await expect(page.locator("dialog .chosen")).toContainClass(moves[at].best);
    await expect(page.locator("dialog .mark")).toHaveCount(moves[at].squares.length);
    await expect(page.getByRole("dialog").getByRole("button")).toHaveText(["", "Try it", "Next"]);
    await click(page, "Next");
  }
  expect(fault, "the four directions in turn").toBe("stray");
  await expectText(page, "You held no corner.");
  await click(page, "Lesson 1");
  await expect(page.locator(".learning")).toBeVisible();
  await click(page, "Close");

  await page.getByText("Details").click();
  await page.getByRole("slider").fill("0");
  const [first, second] = mistakes.filter(({ at }) => at > 0);
  for (const { at, best } of [first, second]) {
    await click(page, "Next mistake");
    await expect(page.locator("dialog game-2048")).toHaveJSProperty("moves", at);
    await expectText(page, `a better move: ${best}.`);
  }
  await click(page, "Try it");
  await expectGame(page, { over: false, cells: second.cells });
});

test("a long review shows progress, and can be cancelled", async ({ coached: page }) => {
  await followLink(page, `#game=${played({ size: 8, seed: 1 }, 60_000).record}`);
  await click(page, "Review");
  await expect(page.getByRole("progressbar", { name: "Reviewing" })).not.toHaveJSProperty(
    "value",
    0,
  );
  await expect(page.locator(".accuracy")).toHaveCount(0);
  await click(page, "Cancel");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  expect(await call(page, "hint")).toBeTruthy();
  await expect(page.evaluate(() => game.review({ signal: AbortSignal.abort() }))).rejects.toThrow(
    /abort/i,
  );
  await expect(call(page, "review", { record: "2 O 0 4 / 0 0 0 0" })).rejects.toThrow('"O"');
});

test("each mistake is asked with its answer hidden, judged, and kept", async ({
  coached: page,
}) => {
  const { mistakes, accuracy, moments } = await loseAndReview(page);
  const [first, second, third] = mistakes;
  const record = await read(page, "record");
  await eventually(() => library(page, "mistakes")).toHaveLength(mistakes.length);
  expect((await library(page, "stats")).accuracies).toEqual([Math.round(accuracy * 10) / 10]);
  await click(page, ...moments.map(() => "Next"), "Find the better move");
  await expectQuestion(page, first.cells);
  await expect(page.locator(".practising .chosen")).toHaveCount(0);
  await press(page, `Arrow${capital(first.played)}`);
  await expectText(page.locator(".practising"), `a better move: ${first.best}.`);
  await expect(page.locator(".practising game-2048 .chosen")).toContainClass(first.best);
  await expect(page.locator(".practising .primary")).toBeFocused();
  await press(page, "Enter");

  await expectQuestion(page, second.cells);
  await click(page, capital(second.best));
  await expectText(page, `Yes! ${capital(second.best)} is the coach's move too.`);
  await expect(page.locator(".practising .verdict")).toHaveText(
    /too\. (This move|It avoids|For once)/,
  );
  // Long enough for the double click not to be taken for part of the last one.
  await page.waitForTimeout(400);
  await button(page, "Next").dblclick();
  await expectQuestion(page, third.cells);
  await expectText(page, `Position 3 of ${mistakes.length} · Solved: 1`);
  await expectGame(page, { record });

  // Those that were answered have gone to the back of the queue.
  await closePanels(page);
  await eventually(async () => (await library(page, "mistakes")).at(-1)).toMatchObject({
    cells: second.cells,
    solved: 1,
  });
  await choose(page, "Learn", "Your mistakes");
  await expectQuestion(page, third.cells);
  // A second solution counts only on a later day.
  const solveAgain = () => library(page, "answer", { size: "4x4", cells: second.cells }, true);
  await solveAgain();
  expect((await library(page, "mistakes")).at(-1)).toMatchObject({ solved: 1, due: false });
  await page.evaluate(() => {
    const Today = Date;
    const tomorrow = () => Today.now() + 86_400_000;
    window.Date = new Proxy(Today, {
      construct: (_, all) => new Today(...(all.length > 0 ? all : [tomorrow()])),
    });
    window.restoreDate = () => (window.Date = Today);
  });
  await solveAgain();
  await page.evaluate(() => void window.restoreDate());
  expect(await library(page, "mistakes")).toHaveLength(mistakes.length - 1);
  await library(page, "remove", (await library(page, "games"))[0].id);
  expect(await library(page, "mistakes")).toEqual([]);
});

test("only the player's own mistakes are kept, and a round ends with a summary", async ({
  coached: page,
}) => {
  await load(page, TIDY);
  await press(page, "ArrowUp");
  const review = await call(page, "review");
  await set(page, { autoplaySpeed: "max", autoplay: true });
  await page.waitForFunction(() => game.moves > 10);
  await choose(page, "Learn", "Review this game");
  await eventually(() => library(page, "mistakes")).toMatchObject([{ played: "up" }]);
  await click(page, "Close");
  await choose(page, "Learn", "Your mistakes");
  await expectQuestion(page, Game.parse(TIDY).cells);
  // Left and right are both good here, and either counts.
  const [{ best }] = review.moves;
  await click(page, best === "left" ? "Right" : "Left");
  await expectText(page, /^Yes! \w+ does no harm/);
  await expectText(page, "Solved: 1");
  await click(page, "Finish");
  await expectText(page, "You solved 1 of 1.");
});

test("a followed game takes the tiles that are tapped, and survives a stray move", async ({
  coached: page,
}) => {
  await choose(page, "Learn", "Set up or follow a game");
  await page.getByRole("textbox").fill("2 2 0 0 / 0 0 0 0");
  await click(page, "Get hints");
  await expect(page.locator("dialog .advice.shown")).toBeVisible();
  await press(page, "ArrowLeft");
  await expect(page.getByRole("button", { name: /^Row/ })).toHaveCount(7);
  await click(page, "Hint");
  await expectText(page, "Place the new tile first");
  await click(page, "New tile 4", "Row 2, column 4");
  await expectGame(page, { cells: [4, 0, 0, 0, 0, 0, 0, 4], aids: ["hint", "loaded"] });
  await click(page, "Close");

  await play(page, 1);
  await choose(page, "Learn", "Set up or follow a game");
  await click(page, "Undo and go on");
  await expectText(page, "Move 1 · 4 points");
  await click(page, "Undo", "New tile 2", "Right", "Row 2, column 1");
  await expectGame(page, { cells: [0, 0, 0, 4, 2, 0, 0, 0] });

  const record = await read(page, "record");
  await click(page, "Edit", "Get hints");
  await expectPanels(page, "Hints for another game");
  await expectGame(page, { record });
  await click(page, "Edit", "4, row 1, column 4", "Get hints");
  await expectGame(page, { cells: [0, 0, 0, 8, 2, 0, 0, 0] });
  await expectPanels(page, "Hints for another game");
});

test("a position that the player is playing is not followed", async ({ coached: page }) => {
  await play(page, 3);
  await click(page, "Replay", "Play from here");
  await expectPanels(page);
  await choose(page, "Learn", "Set up or follow a game");
  await expectPanels(page, "Set up or follow a game");
});
