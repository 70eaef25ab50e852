// What the board draws and plays: moves, cards and the line beneath it.
import { Game } from "game-2048-element/engine";
import { expect, test } from "../support/fixtures.js";
import { OPEN_BOARD, WIN_AND_LOSE, button, call, capital, click } from "../support/game.js";
import { expectGame, expectText, heard, load, play, press, read } from "../support/game.js";
import { readAll, reload, set, settled, shown, eventually } from "../support/game.js";

const row = (tiles) => `${tiles} / 0 0 0 0 / 0 0 0 0 / 0 0 0 0`;

/** The animations that a key starts, by their kind. */
async function animationsOf(page, key) {
  await page.evaluate(() => {
    const running = () => game.shadowRoot.getAnimations();
    const note = () => (window.started = running().map((each) => each.animationName));
    for (const each of running()) each.finish();
    addEventListener("keyup", note, { once: true, capture: true });
  });
  await page.keyboard.press(key);
  return (await page.evaluate(() => window.started)).map((name) => name.split("-")[0]);
}

/** Holds every animation at its start, so that a test can look at it in its own time. */
async function freeze(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

test("each move is animated anew, from where its tiles stood", async ({ open }) => {
  const page = await open();
  await load(page, "0 8 8 16 / 0 0 0 64 / 0 0 0 0 / 256 0 0 0");
  await settled(page);
  const before = await page.locator(".grid-cell.tile-64").boundingBox();
  await freeze(page);
  expect(await animationsOf(page, "ArrowLeft")).toEqual(
    expect.arrayContaining(["slide", "swell", "grow"]),
  );
  expect((await page.locator(".grid-cell.tile-64").boundingBox()).x).toBeCloseTo(before.x, 0);
  // The same cell merges again.
  expect(await animationsOf(page, "ArrowLeft")).toContain("swell");
  await load(page, row("2 4 0 0"));
  for (let tries = 0; tries < 2; tries++)
    expect(await animationsOf(page, "ArrowUp")).toEqual(["nudge"]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationsOf(page, "ArrowUp")).toEqual([]);
  await load(page, row("0 0 64 64"));
  expect(await animationsOf(page, "ArrowLeft")).toEqual([]);
  await press(page, "ArrowRight");
  await expect(page.locator(".tile-128.tile-updated")).toHaveCount(0);
});

test("tile-updated comes off when the animation ends, for any value", async ({ open }) => {
  const page = await open("embed/");
  for (const value of [2, 2 ** 39]) {
    await load(page, row(`${value} ${value} 0 0`));
    const updated = await page.evaluate(() => {
      game.move("left");
      return [...game.shadowRoot.querySelectorAll(".tile-updated")].map((cell) => [
        ...cell.classList,
      ]);
    });
    expect(updated).toEqual([expect.arrayContaining([`tile-${value * 2}`]), expect.anything()]);
    await expect(page.locator(".tile-updated")).toHaveCount(0);
  }
});

test("fast keys all count, create no element and end on the true board", async ({ open }) => {
  const page = await open();
  expect((await shown(page)).filter(Boolean)).toHaveLength(2);
  await call(page, "newGame", { seed: 5 });
  await page.evaluate(() => {
    window.added = 0;
    const observer = new MutationObserver((changes) => (window.added += changes.length));
    observer.observe(game.shadowRoot, { childList: true, subtree: true });
  });
  const directions = Array.from({ length: 60 }, (_, at) => ["left", "down", "right", "up"][at % 4]);
  const expected = new Game({ seed: 5 });
  for (const direction of directions) expected.move(direction);
  await Promise.all(directions.map((way) => page.keyboard.press(`Arrow${capital(way)}`)));
  await settled(page);
  expect(await shown(page)).toEqual(expected.cells);
  await expect(page.locator(".js-score")).toHaveText(String(expected.score));
  expect(await page.evaluate(() => window.added)).toBe(0);
});

test("the win swallows no move, and comes once", async ({ open, context }) => {
  // After a while, a move would put the card aside.
  await context.clock.setFixedTime(Date.now());
  const page = await open("embed/?animation=none");
  const leaves = [
    () => press(page, "Enter"),
    () => press(page, "Escape"),
    () => click(page, "Keep going"),
  ];
  for (const leave of leaves) {
    await load(page, "1024 1024 0 0 / 0 0 0 0 / 512 0 512 0 / 512 0 512 0");
    await press(page, "ArrowLeft");
    await settled(page);
    await press(page, "ArrowUp");
    await expectText(page.locator(".on-win"), "You made the 2048 tile");
    await expectGame(page, { moves: 2 });
    await leave();
    await expect(page.getByRole("status")).toHaveText(/^Keep going\. Move 2,/);
    await press(page, "ArrowLeft");
    await expectGame(page, { moves: 3 });
    await expect(page.locator(".on-win")).toBeHidden();
  }
  expect(await heard(page, "win")).toHaveLength(leaves.length);
});

test("a move that wins and ends the game says both, and marks the page", async ({ open }) => {
  const page = await open();
  await load(page, WIN_AND_LOSE);
  await press(page, "ArrowLeft");
  const names = await page.evaluate(() => window.heard.slice(-4).map(({ name }) => name));
  expect(names).toEqual(["move", "win", "over", "change"]);
  await expectText(page.locator(".on-over"), "You made the 2048 tile.");
  await expect(page.locator("body[data-game-over=true] [data-game-over=true]")).toHaveCount(1);
  await click(page, "Play again");
  await expect(page.locator("[data-game-over]")).toHaveCount(0);
  await expect(page.locator(".on-over")).toBeHidden();
  await call(page, "setAttribute", "data-game-over", "true");
  await expect(page.locator(".on-over")).toBeVisible();
});

test("the result has the game's figures, steps aside, and plays again on Enter", async ({
  open,
}) => {
  const page = await open();
  const card = page.locator(".on-over");
  await play(page);
  const { score, moves, cells } = await readAll(page, ["score", "moves", "cells"]);
  const figures = `${score} Score ${Math.max(...cells)} Largest tile New best!`;
  await expect(card.locator(".figures")).toHaveAttribute("title", RegExp(`^Moves ${moves}\\s`));
  await expect(card.getByRole("button")).toHaveText(["Play again", "Show the board"]);
  await expect(page.locator("[slot=game-over]")).toHaveText(["Review", "Share"]);
  await expect(card).toContainText(figures, { useInnerText: true });
  await expect(page.getByRole("group", { name: "Game over" })).toBeFocused();
  for (const putAside of [
    () => press(page, "Escape"),
    () => card.click({ position: { x: 12, y: 12 } }),
    () => click(page, "Show the board"),
  ]) {
    await settled(page);
    await putAside();
    await expect(card).toBeHidden();
    await click(page, "Result");
    await expect(card).toBeVisible();
  }
  await settled(page);
  await press(page, "Enter");
  await expectGame(page, { over: false, moves: 0 });
  await expect(page.getByRole("grid")).toBeFocused();

  const scores = [score];
  do {
    await call(page, "newGame");
    await play(page);
    scores.push(await read(page, "score"));
  } while (scores.at(-1) === Math.max(...scores));
  const place = scores.filter((other) => other > scores.at(-1)).length + 1;
  await expectText(card, `Your no. ${place} score`);
});

test("undo and redo work by key and button, across a reload", async ({ open }) => {
  const page = await open();
  await play(page);
  const { moves, cells } = await readAll(page, ["moves", "cells"]);
  await set(page, { controls: "none" });
  await click(page, "Undo last move");
  await press(page, "z", "u", "Control+z");
  await reload(page);
  await click(page, "Undo");
  await expectGame(page, { moves: moves - 5, aids: ["undo"] });
  await click(page, "Redo");
  await press(page, "y", "y", "Control+y", "Control+Shift+Z");
  await expectGame(page, { cells, over: true });
});

test("a new game can be taken back, even when strict, but not by a held key", async ({ open }) => {
  const page = await open();
  await set(page, { strict: true });
  await play(page, 15);
  const record = await read(page, "record");
  await press(page, "z");
  await expect(button(page, "Undo")).toHaveCount(0);
  await click(page, "New game");
  const fresh = await read(page, "record");
  await press(page, "Space");
  await expectGame(page, { record: fresh });
  await click(page, "Back to last game");
  await expectGame(page, { record });
  await press(page, "n");
  await expectGame(page, { moves: 0 });
  await press(page, "z");
  await expectGame(page, { record });

  await set(page, { strict: false });
  await press(page, "n");
  await play(page, 2);
  for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down("z");
  await button(page, "Undo").click({ force: true });
  await expectGame(page, { moves: 0, length: 2 });
});

test("the line under the board teaches, names the aids, and moves nothing", async ({ open }) => {
  const page = await open();
  const line = page.locator(".status-text");
  const places = () =>
    page
      .locator(".board-grid, .toolbar :is(.undo, .hint, .newGame)")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  await expect(line).toHaveText("Use the arrow keys to join equal tiles. Make 2048!");
  const before = await places();
  await play(page, 30);
  await expect(line).toHaveText("");
  await call(page, "undo");
  await expect(line).toHaveText("Assisted: ranked separately");
  expect(await places()).toEqual(before);
  await call(page, "newGame");
  await expect(button(page, "Back to last game")).toBeVisible();
  expect(await places()).toEqual(before);
  await load(page, OPEN_BOARD);
  await expect(line).toHaveText("Loaded game: no best score");
});

test("sound is off by default, rests when idle, and comes back after a call", async ({
  open,
  context,
}) => {
  await context.addInitScript(() => {
    let notes = 0;
    // As on iOS: a call interrupts the context, which stays so until it is resumed afterwards.
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
      get state() {
        return window.wasInterrupted ? "interrupted" : super.state;
      }
      resume() {
        window.wasInterrupted = window.isInCall;
        return super.resume();
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      notes++;
      start.call(this, when);
    };
    window.notesOfMove = async () => {
      const before = notes;
      game.newGame();
      ["left", "right", "up"].some((direction) => game.move(direction));
      await new Promise((done) => setTimeout(done, 300));
      return notes - before;
    };
  });
  const page = await open();
  const notesOfMove = () => page.evaluate(() => window.notesOfMove());
  await click(page, "New game");
  expect(await notesOfMove()).toBe(0);
  await set(page, { sound: true });
  // A tap alone starts it.
  await eventually(async () => {
    await page.mouse.click(5, 5);
    return page.evaluate(() => window.audio?.state);
  }).toBe("running");
  await page.waitForFunction(() => window.audio.state === "suspended");
  expect(await notesOfMove()).toBe(1);
  await page.waitForFunction(() => window.audio.state === "running");
  await page.evaluate(() => (window.isInCall = window.wasInterrupted = true));
  expect(await notesOfMove(), "notes don't pile up").toBe(0);
  await page.evaluate(() => (window.isInCall = false));
  expect(await notesOfMove()).toBe(1);
});

test("a panic in the board's wasm says what it was, and where", async ({ open }) => {
  const page = await open("embed/");
  await load(page, OPEN_BOARD);
  const said = await page.evaluate(() => {
    const said = [];
    console.error = (text) => said.push(text);
    // No input causes a panic. A storage that calls back into the move that it is saving does.
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      game.move("up");
    };
    game.move("left");
    return said;
  });
  expect(said[0]).toMatch(/panicked at \S+\.rs:\d+:\d+:\s.*already .*borrowed/);
});
