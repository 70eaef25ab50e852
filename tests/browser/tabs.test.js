// Two tabs on one storage key lose no game and double none.
import assert from "node:assert/strict";
import {
  browserTest,
  eventually,
  hostPage,
  library,
  play,
  read,
  reload,
  until,
} from "../support/site.js";
import {
  BOARD_PAGE,
  assertKept,
  branch,
  hasOneJournal,
  newGame,
  press,
  silenceDatabase,
  untilInStep,
  untilStored,
} from "../support/storage.js";

async function twoTabsAtMove10(open) {
  const first = await open(BOARD_PAGE);
  await play(first, 10);
  const second = await open(BOARD_PAGE);
  await untilInStep(second, first);
  return [first, second];
}

browserTest("Take back keeps the game that another tab has finished", async ({ open }) => {
  const [first, second] = await twoTabsAtMove10(open);
  await press(first, "newGame");
  await play(second, Infinity);
  const finished = await untilStored(second);
  await second.close();
  await press(first, "takeBack");
  await until(first, (finished) => game.record === finished, finished);
  await assertKept(first, [finished]);
  await reload(first);
  await assertKept(first, [finished]);
});

browserTest(
  "a tab that comes Back from the back/forward cache drops no line",
  { launch: { ignoreDefaultArgs: ["--disable-back-forward-cache"] } },
  async ({ open, context }) => {
    const [first, second] = await twoTabsAtMove10(open);
    // Playwright loses track of a page that comes from the cache, and the protocol does not.
    const session = await context.newCDPSession(second);
    const inSecond = async (work) =>
      (await session.send("Runtime.evaluate", { expression: `(${work})()`, returnByValue: true }))
        .result.value;
    await untilStored(first);
    await second.evaluate(async () => {
      await game.library.games();
      // It moves before the library can tell it of the longer line.
      addEventListener("pageshow", ({ persisted }) => {
        ["up", "left", "up", "left"].forEach((direction) => game.move(direction));
        window.cameBack = { persisted, record: game.record };
      });
    });
    await second.goto(hostPage("Elsewhere"));
    await play(first, 15);
    const longer = await untilStored(first);
    await press(first, "newGame");
    await until(first, hasOneJournal);
    await inSecond(() => history.back());
    const { persisted, record } = await eventually(() =>
      inSecond(() => window.cameBack).catch(() => {}),
    );
    assert.equal(persisted, true);
    await assertKept(first, [longer, record]);
    await reload(first);
    await assertKept(first, [longer, record]);
  },
);

browserTest("clearing all data clears every tab", async ({ open }) => {
  const [first, second] = await twoTabsAtMove10(open);
  await play(second, 30);
  await untilInStep(first, second);
  await newGame(second, { size: 5 });
  await play(second, 30);
  await untilStored(second);
  await library(first, "clear");
  await until(second, () => game.moves === 0);
  assert.equal(await read(second, "best"), 0);
  for (const page of [second, first]) {
    await reload(page);
    assert.deepEqual([await library(page, "games"), await read(page, "best")], [[], 0]);
  }
  assert.doesNotMatch(await first.evaluate(() => Object.keys(localStorage).join()), /:best:/);
});

browserTest("a deleted game leaves the other tab's board, and stays deleted", async ({ open }) => {
  const [first, second] = await twoTabsAtMove10(open);
  await press(first, "newGame");
  await library(first, "remove", (await library(first, "games"))[0].id);
  await until(second, () => game.moves === 0);
  assert.equal(await first.locator(".takeBack").isVisible(), false);
  await play(second, 3);
  await assertKept(first, [await untilStored(second)]);
});

browserTest("time played in two visible windows counts once", async ({ open, context }) => {
  let now = Date.now();
  await context.clock.setFixedTime(now);
  const tabs = await twoTabsAtMove10(open);
  for (let turn = 0; turn < 6; turn++) {
    await context.clock.setFixedTime((now += 5000));
    await play(tabs[turn % 2], 1);
    await untilInStep(tabs[1 - (turn % 2)], tabs[turn % 2]);
  }
  for (const page of tabs) {
    assert.equal(await page.evaluate(() => document.hidden), false);
    assert.equal((await library(page, "stats")).time, 30_000);
  }
});

/** What a player may do between an undo and the next move. Each leaves the same game in play. */
const BETWEEN = {
  nothing() {},
  "a reload": reload,
  async "a take back"(page) {
    await press(page, "newGame");
    await press(page, "takeBack");
  },
  async "a resume"(page) {
    await press(page, "newGame");
    await reload(page);
    await library(page, "resume", (await library(page, "games"))[0].id);
  },
  async "another size"(page) {
    await page.evaluate(() => ["5", "4"].forEach((size) => game.setAttribute("size", size)));
  },
};

for (const tabCount of [1, 2]) {
  browserTest(`undo and another move leave one game, with ${tabCount} open`, async ({ open }) => {
    const tabs = tabCount === 1 ? [await open(BOARD_PAGE)] : await twoTabsAtMove10(open);
    for (const between of Object.values(BETWEEN)) {
      const [undoer, mover] = [tabs[0], tabs.reverse()[0]];
      await play(undoer, 6);
      // The library has the line that is about to be given up.
      await library(undoer, "import", await library(undoer, "export"));
      await press(undoer, "undo");
      await between(undoer);
      await untilInStep(mover, undoer);
      const record = await untilStored(mover, await branch(mover, 2));
      await between(mover);
      await untilInStep(undoer, mover);
      for (const page of tabs) await assertKept(page, [record]);
    }
    await untilStored(tabs[0]);
    await reload(tabs[0]);
    await assertKept(tabs[0], [await read(tabs[0], "record")]);
  });
}

browserTest("many undos in a burst leave one game", async ({ open }) => {
  const page = await open(BOARD_PAGE);
  await play(page, 40);
  await untilStored(page);
  for (let count = 0; count < 12; count++) await branch(page, 2);
  await assertKept(page, [await untilStored(page)]);
});

browserTest("undo, another move and a closed tab leave one game", async ({ open }) => {
  const first = await open(BOARD_PAGE);
  await play(first, 20);
  await untilStored(first);
  // The tab goes before the library has heard.
  await first.evaluate(silenceDatabase);
  const record = await branch(first, 2);
  await first.close();
  const second = await open(BOARD_PAGE);
  await assertKept(second, [await untilStored(second, record)]);
});

browserTest("Take back, after another tab went another way, leaves one game", async ({ open }) => {
  const [first, second] = await twoTabsAtMove10(open);
  await press(first, "newGame");
  const record = await branch(second, 2);
  await untilStored(second);
  await press(first, "takeBack");
  await untilInStep(first, second);
  for (const page of [first, second]) await assertKept(page, [record]);
});

browserTest("the daily game that is played first counts, in either tab", async ({ open }) => {
  const tabs = [await open(BOARD_PAGE), await open(BOARD_PAGE)];
  for (const page of tabs) await newGame(page, { daily: true });
  await play(tabs[1], 5);
  const [{ retry, aids }] = await library(tabs[1], "games");
  assert.deepEqual([retry, aids], [false, []]);
});
