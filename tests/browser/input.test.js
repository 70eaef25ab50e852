// Keys, fingers, the mouse and the pen, and a screen reader.
import { expect, test } from "../support/fixtures.js";
import { OPEN_BOARD, PHONE, WIN_AND_LOSE, button, centre, click } from "../support/game.js";
import { expectGame, expectPanels, fingers, heard, load, play, press } from "../support/game.js";
import { choose, eventually, nextFrame, set, settled, chooseSize } from "../support/game.js";

/** Does something on an open board, and gives the moves that came of it. */
async function movesOf(page, act) {
  await load(page, OPEN_BOARD);
  const before = (await heard(page, "move")).length;
  await act();
  return (await heard(page, "move"))
    .slice(before)
    .map(({ direction }) => direction)
    .join();
}

async function drag(page, [x, y], across, down) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 3 });
  await page.mouse.up();
}

test("arrows, WASD, HJKL and the number pad move, and no other key does", async ({ open }) => {
  const page = await open();
  const moveOf = (key) => movesOf(page, () => press(page, key));
  for (const [direction, keys] of Object.entries({
    up: "ArrowUp w k Numpad8",
    right: "ArrowRight d l Numpad6",
    down: "ArrowDown s j Numpad2",
    left: "ArrowLeft a h Numpad4",
  })) {
    for (const key of keys.split(" ")) expect(await moveOf(key), key).toBe(direction);
  }
  for (const key of ["Space", "Enter", "r", "x", "5", "Control+a", "Meta+d", "Alt+ArrowUp"]) {
    expect(await moveOf(key), key).toBe("");
    await expectGame(page, { aids: ["loaded"] });
  }
  await set(page, { letterKeys: "off" });
  expect(await moveOf("w")).toBe("");
});

test("a blocked arrow does not scroll, and fields and dialogs keep their keys", async ({
  open,
}) => {
  const page = await open();
  await load(page, "0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 2 4 0 0");
  await page.evaluate(() => addEventListener("keydown", (event) => (window.key = event), true));
  await press(page, "ArrowDown");
  expect(await page.evaluate(() => [game.moves, window.key.defaultPrevented])).toEqual([0, true]);

  await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
  expect(await movesOf(page, () => page.keyboard.type("wasd"))).toBe("");
  await page.evaluate(() => {
    document.body.appendChild(document.createElement("dialog")).showModal();
    document.activeElement.blur();
  });
  expect(await movesOf(page, () => press(page, "ArrowUp"))).toBe("");
});

test("Enter does not press the button that was clicked last", async ({ open }) => {
  const page = await open();
  await load(page, OPEN_BOARD);
  await play(page, 1);
  await click(page, "Undo");
  await press(page, "ArrowUp", "Enter");
  await expectGame(page, { moves: 1 });

  await chooseSize(page, "3×3");
  await play(page);
  await settled(page);
  await press(page, "Enter");
  await expectGame(page, { moves: 0, rows: 3 });
});

test("a stray letter does not make a long game assisted", async ({ open }) => {
  const page = await open();
  await chooseSize(page, "8×8");
  await play(page, 600);
  const question = page.getByRole("alert").getByText("Press again to use it");
  await press(page, "i");
  await expect(question).toBeVisible();
  await press(page, "h", "j", "u");
  await expectGame(page, { aids: [] });
  await press(page, "u");
  await expectGame(page, { aids: ["undo"] });
  await expect(question).toHaveCount(0);
});

test("a mouse or a pen drags, but a wobbly click does not", async ({ open, context }) => {
  const page = await open();
  expect(await movesOf(page, () => drag(page, [640, 360], 12, 3))).toBe("");
  expect(await movesOf(page, () => drag(page, [640, 360], 5, 60))).toBe("down");
  const session = await context.newCDPSession(page);
  const pen = { y: 360, button: "left", clickCount: 1, pointerType: "pen" };
  async function stroke() {
    await session.send("Input.dispatchMouseEvent", { ...pen, type: "mousePressed", x: 640 });
    await session.send("Input.dispatchMouseEvent", { ...pen, type: "mouseReleased", x: 625 });
  }
  expect(await movesOf(page, stroke)).toBe("left");
});

test("late input does not press the result's button", async ({ open, context }) => {
  const page = await open();
  await load(page, WIN_AND_LOSE);
  const session = await context.newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await press(page, "ArrowLeft");
  const point = await centre(button(page, "Play again"));
  await page.mouse.click(...point);
  await press(page, "Enter", "Space");
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await button(page, "Play again").hover();
  await drag(page, point, 50, 0);
  await expectGame(page, { over: true });
});

test("the board is a grid that can be read without a move, and moves are spoken", async ({
  open,
}) => {
  const page = await open();
  await load(page, WIN_AND_LOSE);
  const grid = page.getByRole("grid", { name: "2048 board, 4 by 4" });
  await expect(grid.getByRole("row")).toHaveCount(4);
  await expect(grid.getByRole("gridcell")).toHaveCount(16);
  for (const [key, words] of [
    ["2", "Row 2: 8, 16, 32, 64,"],
    ["Shift+ArrowRight", "Row 2, column 2: 16,"],
    ["ArrowUp", "Nothing moved."],
    [
      "ArrowLeft",
      /Made 2048\. New [24], row 1, column 4\. You win!.* Game over, with 2048 points\./,
    ],
  ]) {
    await expectGame(page, { moves: 0 });
    await press(page, key);
    await expect(page.locator("main").getByRole("status")).toHaveText(words);
  }
  await press(page, "ArrowLeft");
  await expect(page.locator("main").getByRole("status")).toHaveText(/^Game over, with 2048/);
});

test("the keyboard alone reaches a new game and the panels, and comes back", async ({ open }) => {
  const page = await open();
  await load(page, WIN_AND_LOSE);
  await press(page, "ArrowLeft");
  const focused = () =>
    page.evaluate(() => {
      const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return element.ariaLabel ?? element.textContent.trim();
    });
  async function tabTo(name) {
    await button(page, name).first().waitFor();
    for (let tabs = 0; tabs < 40 && (await focused()) !== name; tabs++) await press(page, "Tab");
    expect(await focused()).toBe(name);
    await press(page, "Enter");
  }
  await settled(page);
  await tabTo("Play again");
  await expectGame(page, { over: false });
  const items = [
    ["Games", "Your games"],
    ["Games", "Ranking"],
    ["How to play"],
    ["Learn", "Your mistakes"],
    ["Learn", "Set up or follow a game"],
    ["Settings"],
    ["Your data"],
  ];
  for (const names of [["Replay"], ["Share"], ...items.map((item) => ["Menu", ...item])]) {
    for (const name of names) await tabTo(name);
    await page.locator("dialog:not(.menu) :focus").waitFor();
    await press(page, "Escape");
    await expectPanels(page);
    expect(await focused()).toBe(names[0]);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger swipes anywhere, and a slip is no swipe", async ({ open }) => {
    const page = await open();
    await expect(page.locator(".status-text")).toHaveText(/^Swipe to join/);
    const { swipe } = await fingers(page);
    const { x, y } = await button(page, "New game").boundingBox();
    // prettier-ignore
    for (const [move, ...path] of [
      ["left", [200, 400], [200, 394], [120, 394]],
      ["up", [200, 830], [200, 760], [200, 500]],
      ["down", [5, 20], [5, 300]],
      ["right", [200, 400], [210, 400]],
      ["", [200, 400], [206, 400]],
      // Off the board, a swipe must be longer.
      ["", [200, 830], [212, 830]],
      // On the toolbar, and between its buttons.
      ["up", [x + 20, y + 20], [x + 20, y - 20], [x + 20, y - 100]],
      ["up", [x - 3, y + 20], [x - 3, y - 20], [x - 3, y - 100]],
    ]) {
      expect(await movesOf(page, () => swipe(...path)), path.join(" to ")).toBe(move);
      await expectGame(page, { aids: ["loaded"] });
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a swipe moves before the finger lifts, and once", async ({ open }) => {
    const page = await open();
    const { touch } = await fingers(page);
    await touch("Start", { x: 300, y: 400 });
    const goTo = (x, y) => movesOf(page, () => touch("Move", { x, y }).then(() => nextFrame(page)));
    expect([await goTo(280, 400), await goTo(265, 400)]).toEqual(["", "left"]);
    expect([await goTo(265, 250), await movesOf(page, () => touch("End"))]).toEqual(["", ""]);
  });

  test("a flick does not press Play again, and a card that is too tall scrolls", async ({
    open,
  }) => {
    const page = await open();
    await play(page);
    await settled(page);
    const { swipe } = await fingers(page);
    const [x, y] = await centre(button(page, "Play again"));
    await swipe([x, y], [x + 10, y]);
    await nextFrame(page);
    await expectGame(page, { over: true });

    await page.setViewportSize({ width: 195, height: 280 });
    const card = page.locator(".on-over .card");
    const [across, down] = await centre(card);
    await swipe(...[40, 20, 0, -20, -40].map((by) => [across, down + by]));
    await eventually(() => card.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  });

  test("a setting gives a tick for a join, and for nothing else", async ({ open }) => {
    const page = await open();
    await page.evaluate(() => ((window.ticks = 0), (navigator.vibrate = () => ++window.ticks > 0)));
    async function ticksAfter(key) {
      await load(page, "2 2 0 0 / 0 0 0 0");
      await press(page, key);
      return page.evaluate(() => window.ticks);
    }
    expect(await ticksAfter("ArrowLeft")).toBe(0);
    await choose(page, "Settings");
    await page.getByRole("checkbox", { name: "Vibrate when tiles join" }).check();
    await click(page, "Close");
    expect([await ticksAfter("ArrowDown"), await ticksAfter("ArrowLeft")]).toEqual([0, 1]);
  });

  test("a tap straight after a swipe counts, on the board or off it", async ({ open }) => {
    const page = await open();
    await load(page, OPEN_BOARD);
    await page.locator("meta[name=theme-color]").waitFor({ state: "attached" });
    const { swipe } = await fingers(page);
    const [undo, menu] = [await centre(button(page, "Undo")), await centre(button(page, "Menu"))];
    await swipe(...[300, 240, 160, 60].map((x) => [x, 400]));
    await swipe(undo);
    await expectGame(page, { moves: 0, length: 1 });
    await swipe(...[60, 120, 200, 300].map((x) => [x, 30]));
    await swipe(menu);
    await expectPanels(page, "Menu");
    await expectGame(page, { moves: 1 });
  });

  test("a palm or a second thumb spoils no swipe, and a pinch makes none", async ({ open }) => {
    const page = await open();
    const { touch } = await fingers(page);
    const [a, b] = [0, 1].map((id) => (x, y) => ({ x, y, id }));
    const touches = (...steps) =>
      movesOf(page, async () => {
        for (const step of steps) await touch(...step);
      });
    const begun = [
      ["Start", a(200, 400)],
      ["Move", a(160, 400)],
    ];
    expect(await touches(begun[0], ["Move", a(180, 400)], ["Cancel"])).toBe("");
    await touch("Start", a(370, 700));
    for (let creep = 0; creep < 24; creep += 2) {
      const palm = a(370, 702 + creep);
      const path = [260, 220, 120].map((x) => ["Move", palm, b(x, 400)]);
      const landing = ["Start", a(370, 700 + creep), b(300, 400)];
      expect(await touches(landing, ...path, ["End", b(120, 400)])).toBe("left");
    }
    expect(await touches(["End"])).toBe("");
    const thumbs = [
      ["Start", a(160, 400), b(300, 500)],
      ["Move", a(120, 400), b(300, 460)],
      ["End", a(120, 400)],
      ["Move", b(300, 400)],
      ["End"],
    ];
    expect(await touches(...begun, ...thumbs)).toBe("left,up");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    const apart = [20, 40, 60, 90, 120].map((by) => ["Move", a(170 - by, 400), b(220 + by, 400)]);
    expect(await touches(["Start", a(170, 400), b(220, 400)], ...apart, ["End"])).toBe("");
    await page.waitForFunction(() => visualViewport.scale > 1);
  });

  test("four buttons stand in for swipes, and a double tap takes back once", async ({ open }) => {
    const page = await open();
    await play(page, 20);
    await click(page, "New game");
    const takeBack = await centre(button(page, "Back to last game"));
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(...takeBack);
    await expectGame(page, { moves: 20, aids: [] });

    await set(page, { directionButtons: true });
    for (const way of ["up", "right", "down", "left"])
      expect(await movesOf(page, () => button(page, `Move ${way}`).tap())).toBe(way);
  });

  test("a swipe over a readonly board scrolls the page", async ({ open, host }) => {
    const page = await open(host('<game-2048 readonly></game-2048><p style="height: 300vh">'));
    const { swipe } = await fingers(page);
    await swipe(...Array.from({ length: 12 }, (_, step) => [190, 400 - 20 * step]));
    await page.waitForFunction(() => scrollY > 50);
  });
});
