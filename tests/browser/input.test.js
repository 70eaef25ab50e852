import assert from "node:assert/strict";
import {
  OPEN_BOARD,
  PHONE,
  WIN_AND_LOSE,
  browserTest,
  eventually,
  listen,
  load,
  play,
  read,
  setAttributes,
  until,
} from "../support/site.js";

/** Gives a function that does something on an open board, and tells which moves came of it. */
async function watchMoves(page) {
  const heard = await listen(page);
  return async (act) => {
    await load(page, OPEN_BOARD);
    await act();
    return (await heard()).flatMap(({ direction }) => direction ?? []).join();
  };
}

async function finger(context, page) {
  const session = await context.newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const swipe = async (first, ...rest) => {
    await send("touchStart", first);
    for (const point of rest) await send("touchMove", point);
    await send("touchEnd");
  };
  return { send, swipe };
}

async function drag(page, x, y, across, down) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + across, y + down, { steps: 3 });
  await page.mouse.up();
}

browserTest(
  "arrows, WASD, HJKL and the number pad move, and no other key does",
  async ({ open }) => {
    const page = await open();
    const movesOf = await watchMoves(page);
    const keys = {
      up: "ArrowUp w k Numpad8",
      right: "ArrowRight d l Numpad6",
      down: "ArrowDown s j Numpad2",
      left: "ArrowLeft a h Numpad4",
    };
    for (const [direction, names] of Object.entries(keys)) {
      for (const key of names.split(" "))
        assert.equal(await movesOf(() => page.keyboard.press(key)), direction);
    }
    for (const key of ["Space", "Enter", "r", "x", "5", "Control+a", "Meta+d", "Alt+ArrowUp"]) {
      assert.equal(await movesOf(() => page.keyboard.press(key)), "", key);
      assert.deepEqual(await read(page, "aids"), ["loaded"], `${key} keeps the game`);
    }
    await setAttributes(page, { "letter-keys": "off" });
    assert.equal(await movesOf(() => page.keyboard.press("w")), "");
  },
);

browserTest("text fields and open dialogs keep their keys", async ({ open }) => {
  const page = await open();
  const movesOf = await watchMoves(page);
  await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
  assert.equal(await movesOf(() => page.keyboard.type("wasd")), "");
  await page.evaluate(() => {
    document.body.appendChild(document.createElement("dialog")).showModal();
    document.activeElement.blur();
  });
  assert.equal(await movesOf(() => page.keyboard.press("ArrowUp")), "");
});

browserTest("an arrow that moves nothing does not scroll", async ({ open }) => {
  const page = await open();
  await load(page, "0 0 0 0 / 0 0 0 0 / 0 0 0 0 / 2 4 0 0");
  await page.evaluate(() =>
    addEventListener("keydown", (event) => (window.taken = event.defaultPrevented)),
  );
  await page.keyboard.press("ArrowDown");
  assert.deepEqual([await read(page, "moves"), await page.evaluate(() => window.taken)], [0, true]);
});

browserTest(
  "a finger swipes anywhere, and the whole drag decides",
  PHONE,
  async ({ open, context }) => {
    const page = await open();
    const movesOf = await watchMoves(page);
    const { swipe } = await finger(context, page);
    assert.equal(
      await movesOf(() => swipe({ x: 200, y: 400 }, { x: 200, y: 394 }, { x: 120, y: 394 })),
      "left",
    );
    assert.equal(
      await movesOf(() => swipe({ x: 200, y: 830 }, { x: 200, y: 760 }, { x: 200, y: 500 })),
      "up",
    );
    assert.equal(await movesOf(() => swipe({ x: 5, y: 20 }, { x: 5, y: 300 })), "down");
    assert.equal(await movesOf(() => swipe({ x: 200, y: 400 }, { x: 207, y: 400 })), "right");
    assert.equal(await movesOf(() => swipe({ x: 200, y: 400 }, { x: 202, y: 400 })), "");
    assert.equal(await movesOf(() => swipe({ x: 200, y: 830 }, { x: 212, y: 830 })), "", "a slip");
    assert.equal(await page.evaluate(() => scrollY), 0);
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.querySelector("main")).touchAction),
      "pinch-zoom",
    );
  },
);

browserTest("a tap straight after a swipe counts", PHONE, async ({ open, context }) => {
  const page = await open();
  await load(page, OPEN_BOARD);
  const { swipe } = await finger(context, page);
  const { x, y } = await page.getByRole("button", { name: "Undo", exact: true }).boundingBox();
  await swipe(...[300, 240, 160, 60].map((x) => ({ x, y: 400 })));
  assert.equal(await read(page, "moves"), 1);
  await swipe({ x: x + 20, y: y + 20 });
  await until(page, () => game.moves === 0);
});

browserTest(
  "a palm or a second thumb spoils no swipe, and a pinch or a cancelled touch makes none",
  PHONE,
  async ({ open, context }) => {
    const page = await open();
    const movesOf = await watchMoves(page);
    const { send } = await finger(context, page);
    const [a, b] = [0, 1].map((id) => (x, y) => ({ x, y, id }));
    const touches = (...steps) =>
      movesOf(async () => {
        for (const [type, ...points] of steps) await send(`touch${type}`, ...points);
      });
    const begun = [
      ["Start", a(200, 400)],
      ["Move", a(160, 400)],
    ];
    assert.equal(await touches(...begun, ["Cancel"]), "");
    const palm = a(370, 780);
    const path = [260, 220, 120].map((x) => ["Move", palm, b(x, 400)]);
    assert.equal(
      await touches(["Start", palm], ["Start", palm, b(300, 400)], ...path, ["End"]),
      "left",
    );
    const thumbs = [
      ["Start", a(160, 400), b(300, 500)],
      ["Move", a(120, 400), b(300, 460)],
      ["End", a(120, 400)],
      ["Move", b(300, 400)],
      ["End"],
    ];
    assert.equal(await touches(...begun, ...thumbs), "left,up");
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);

    const apart = [20, 40, 60, 90, 120].map((by) => ["Move", a(170 - by, 400), b(220 + by, 400)]);
    assert.equal(await touches(["Start", a(170, 400), b(220, 400)], ...apart, ["End"]), "");
    await until(page, () => visualViewport.scale > 1);
  },
);

browserTest("a swipe may begin on the toolbar, or beside it", PHONE, async ({ open, context }) => {
  const page = await open();
  const movesOf = await watchMoves(page);
  const { swipe } = await finger(context, page);
  const box = await page.getByRole("button", { name: "New game" }).boundingBox();
  for (const [x, y] of [
    [3, box.y + 20],
    [box.x - 3, box.y + 20],
    [box.x + 20, box.y + 20],
    [box.x + 20, box.y + box.height + 4],
  ])
    assert.equal(await movesOf(() => swipe({ x, y }, { x, y: y - 40 }, { x, y: y - 120 })), "up");
  assert.deepEqual(await read(page, "aids"), ["loaded"]);
});

browserTest("Enter plays again, though a button of the page was clicked last", async ({ open }) => {
  const page = await open();
  await page.locator("#games").getByRole("button", { name: "3×3" }).click();
  await play(page, Infinity);
  await page.getByRole("button", { name: "Play again" }).hover();
  await eventually(async () => {
    await page.keyboard.press("Enter");
    return !(await read(page, "over"));
  });
  assert.deepEqual([await read(page, "moves"), await read(page, "rows")], [0, 3]);
});

browserTest("Enter does not press Undo again once play has gone on", async ({ open }) => {
  const page = await open();
  await load(page, OPEN_BOARD);
  await play(page, 1);
  await page.getByRole("button", { name: "Undo", exact: true }).click();
  for (const key of ["ArrowUp", "Enter"]) await page.keyboard.press(key);
  assert.equal(await read(page, "moves"), 1);
});

browserTest("a mouse or a pen drags, but a wobbly click does not", async ({ open, context }) => {
  const page = await open();
  const movesOf = await watchMoves(page);
  assert.equal(await movesOf(() => drag(page, 640, 360, 12, 3)), "");
  assert.equal(await movesOf(() => drag(page, 640, 360, 5, 60)), "down");
  const session = await context.newCDPSession(page);
  const pen = (type, x) =>
    session.send("Input.dispatchMouseEvent", {
      type,
      x,
      y: 360,
      button: "left",
      clickCount: 1,
      pointerType: "pen",
    });
  assert.equal(
    await movesOf(() => pen("mousePressed", 640).then(() => pen("mouseReleased", 625))),
    "left",
  );
});

browserTest("four buttons stand in for swipes", PHONE, async ({ open }) => {
  const page = await open();
  await setAttributes(page, { "direction-buttons": "" });
  const movesOf = await watchMoves(page);
  for (const way of ["up", "right", "down", "left"]) {
    assert.equal(await movesOf(() => page.getByRole("button", { name: `Move ${way}` }).tap()), way);
  }
});

browserTest("late input does not press the overlay's button", async ({ open, context }) => {
  const page = await open();
  await load(page, WIN_AND_LOSE);
  const session = await context.newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.keyboard.press("ArrowLeft");
  const button = page.getByRole("button", { name: "Play again" });
  const { x, y } = await button.boundingBox();
  await page.mouse.click(x + 10, y + 10);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await button.hover();
  await drag(page, x + 10, y + 10, 50, 0);
  assert.equal(await read(page, "over"), true);
});
