import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { Game } from "game-2048-element/engine";
import { circled } from "../../benches/games.js";
import {
  browserTest,
  eventually,
  library,
  load,
  play,
  prefill,
  read,
  reload,
  setAttributes,
  shown,
  until,
} from "../support/site.js";
import { hasOneJournal, newGame } from "../support/storage.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** The game that each of `resume`'s options opens. */
async function readPlaces(page, places) {
  const boards = [];
  for (const place of places) {
    await page.evaluate((place) => game.resume(place), place);
    boards.push(
      await page.evaluate(() => [
        game.kind,
        game.record,
        game.length,
        game.challenge?.score ?? null,
      ]),
    );
  }
  return boards;
}

browserTest("each size keeps its own game and best score", async ({ open }) => {
  const page = await open();
  await play(page, 30);
  const before = [await read(page, "record"), await read(page, "best")];
  await setAttributes(page, { size: "3x4" });
  assert.deepEqual([(await shown(page)).length, await read(page, "best")], [12, 0]);
  await setAttributes(page, { size: "4" });
  assert.deepEqual([await read(page, "record"), await read(page, "best")], before);
});

browserTest("whatever displaces a game, it can be resumed", async ({ open }) => {
  const page = await open();
  const records = [];
  for (const displace of [
    () => newGame(page),
    () => load(page, "2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 4"),
    () => setAttributes(page, { seed: "5" }),
  ]) {
    await play(page, 3 + records.length);
    records.push(await read(page, "record"));
    await displace();
  }
  await until(page, hasOneJournal);
  await reload(page);
  const games = (await library(page, "games")).sort((a, b) => a.moves - b.moves);
  assert.equal(games.length, 3);
  for (const [at, { id }] of games.entries()) {
    await library(page, "resume", id);
    assert.equal(await read(page, "record"), records[at]);
  }
  await library(page, "remove", games[0].id);
  await library(page, "remove", games[2].id);
  assert.deepEqual(
    [(await library(page, "games")).map(({ id }) => id), await read(page, "moves")],
    [[games[1].id], 0],
  );
  await assert.rejects(library(page, "resume", games[0].id), /no game/);
  await library(page, "clear");
  await reload(page);
  assert.deepEqual([await library(page, "games"), await read(page, "best")], [[], 0]);
});

browserTest("a game displaced as its tab closes is filed at the next visit", async ({ open }) => {
  const first = await open();
  await play(first, 12);
  await first.evaluate(() => {
    indexedDB.open = () => ({});
    game.newGame();
  });
  await first.close();
  const second = await open();
  await until(second, hasOneJournal);
  assert.deepEqual(
    (await library(second, "games")).map(({ moves }) => moves),
    [12],
  );
});

browserTest("a race between tabs loses neither line", async ({ open }) => {
  const first = await open();
  await newGame(first, { size: 8 });
  await play(first, 20);
  const second = await open();
  const start = Date.now() + 300;
  const burst = (page, ways) =>
    page.evaluate(
      ([ways, start]) => {
        while (Date.now() < start);
        ways.forEach((way) => game.move(way));
        return game.record;
      },
      [ways, start],
    );
  const lines = await Promise.all([
    burst(first, ["left", "up"]),
    burst(second, ["right", "down", "left"]),
  ]);
  const isKept = async (line) => {
    const games = await library(first, "games");
    const kept = await Promise.all(games.map(({ id }) => library(first, "record", id)));
    return kept.map(Game.parse).some((game) => {
      game.seek(Math.min(game.length, Game.parse(line).moves));
      return game.record === line;
    });
  };
  const isSettled = async () =>
    (await isKept(lines[0])) &&
    (await isKept(lines[1])) &&
    (await read(first, "record")) === (await read(second, "record"));
  await eventually(isSettled);
});

browserTest("a killed tab keeps its moves", async ({ open, context }) => {
  const [page, witness] = [await open(), await open()];
  await play(page, 25);
  await until(witness, () => game.moves === 25);
  await witness.close();
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  assert.equal(await read(await open(), "moves"), 25);
});

browserTest("a backup moves everything, merges, and adds nothing twice", async ({ open }) => {
  const page = await open();
  await play(page, Infinity);
  await newGame(page, { size: 8 });
  await play(page, 1500);
  await page.evaluate(() => game.undo());
  const [backup, games, best] = [
    await library(page, "export"),
    await library(page, "games"),
    await read(page, "best"),
  ];
  assert.equal(await library(page, "import", backup), 0);

  const elsewhere = await open();
  await setAttributes(elsewhere, { "storage-key": "elsewhere", size: "8" });
  await play(elsewhere, 2000);
  const own = [await read(elsewhere, "record"), await read(elsewhere, "best")];
  assert.ok(own[1] > best);
  await assert.rejects(
    library(elsewhere, "import", backup.slice(0, -9)),
    /Line \d+ of the backup.*cut short/,
  );
  assert.equal((await library(elsewhere, "games")).length, 1);
  assert.equal(
    await library(elsewhere, "import", `\uFEFFMy games\r\n${backup.replaceAll("\n", "\r\n")}`),
    2,
  );
  assert.equal(await library(elsewhere, "import", backup), 0);
  assert.deepEqual([await read(elsewhere, "record"), await read(elsewhere, "best")], own);
  assert.deepEqual(
    (await library(elsewhere, "games")).slice(1),
    games.map((game) => ({ ...game, current: false })),
  );
  await library(elsewhere, "resume", games[0].id);
  assert.deepEqual([await read(elsewhere, "moves"), await read(elsewhere, "length")], [1499, 1500]);

  await play(elsewhere, 10);
  assert.equal(await library(page, "import", await library(elsewhere, "export")), 2);
  assert.equal(await read(page, "record"), await read(elsewhere, "record"));
  // Both now hold the same three games: the one that was played on is there once, and longer.
  const lengths = async (page) =>
    Object.fromEntries((await library(page, "games")).map(({ id, moves }) => [id, moves]));
  const merged = await lengths(page);
  assert.deepEqual(merged, await lengths(elsewhere));
  assert.deepEqual([Object.keys(merged).length, merged[games[0].id]], [3, 1509]);
});

browserTest("version 1 of the save and of the backup still opens", async ({ open, context }) => {
  const { storage, expected } = JSON.parse(fixture("save-v1.json"));
  await prefill(context, storage);
  const page = await open();
  for (const [name, value] of Object.entries(expected))
    assert.deepEqual(await read(page, name), value, name);
  await library(page, "clear");
  await library(page, "import", fixture("backup-v1.txt"));
  const games = await library(page, "games");
  assert.deepEqual(
    games.map(({ size, moves, over }) => [size, moves, over]),
    [
      ["8x8", expected.moves, false],
      ["4x4", 140, true],
    ],
  );
  assert.equal(await read(page, "best"), expected.best);
});

browserTest("a version 2 save and backup open with their rules", async ({ open, context }) => {
  const { storage, expected, games } = JSON.parse(fixture("save-v2.json"));
  await prefill(context, storage);
  const page = await open();
  for (const [name, value] of Object.entries(expected))
    assert.equal(JSON.stringify(await read(page, name)), JSON.stringify(value), name);
  await library(page, "clear");
  await library(page, "import", fixture("backup-v2.txt"));
  const rows = (await library(page, "games")).map(({ goal, moveLimit, timeLimit, score, over }) => [
    goal,
    moveLimit ?? 0,
    timeLimit ?? 0,
    score,
    over,
  ]);
  assert.deepEqual(rows, games);
  assert.equal(await read(page, "best"), expected.best);
});

browserTest("a version 3 save and backup open with their kinds", async ({ open, context }) => {
  const { now, storage, places, boards, games, streak } = JSON.parse(fixture("save-v3.json"));
  const assertWhole = async (page) => {
    assert.deepEqual(await readPlaces(page, places), boards);
    assert.deepEqual(JSON.parse(JSON.stringify(await library(page, "games"))), games);
  };
  await context.clock.setFixedTime(now);
  await prefill(context, storage);
  const page = await open();
  await assertWhole(page);
  await setAttributes(page, { "storage-key": "elsewhere" });
  await library(page, "import", fixture("backup-v3.txt"));
  await assertWhole(page);
  assert.equal((await library(page, "stats")).streak, streak);
});

browserTest(
  "a bad text leaves the game alone, and a long one does not freeze the page",
  async ({ open }) => {
    const page = await open();
    await play(page, 5);
    await assert.rejects(load(page, "2 O 0 4 / 0 0 0 0"), /"O" in row 1/);
    await assert.rejects(
      page.evaluate(() => game.load("2".repeat(2 ** 24 + 1))),
      /16 MB/,
    );
    assert.equal(await read(page, "moves"), 5);
    const turns = await page.evaluate(
      async (record) => {
        let turns = 0;
        const timer = setInterval(() => turns++);
        await game.load(record);
        clearInterval(timer);
        return turns;
      },
      circled({ size: 8, seed: 1 }, 600_000).record,
    );
    assert.ok(turns >= 3);
    assert.equal(await read(page, "moves"), 600_000);
  },
);

const OWN_SAVE = {
  localStorage: {
    bestScore: "900",
    gameState: JSON.stringify({
      grid: {
        size: 4,
        cells: [0, 1, 2, 3].map((x) => [null, x === 2 ? { value: 64 } : null, null, null]),
      },
      score: 320,
    }),
  },
  expected: { cells: [0, 0, 0, 0, 0, 0, 64, 0, 0, 0, 0, 0, 0, 0, 0, 0], score: 320, best: 900 },
};

for (const name of ["own", "fresh", "midgame", "just-won", "after-game-over"]) {
  browserTest(`moving in from the original: ${name}`, async ({ open, context, t }) => {
    const file = new URL(`../../../shared/data/saves/${name}.json`, import.meta.url);
    if (name !== "own" && !existsSync(file))
      return t.skip(`the reference file saves/${name}.json is not here`);
    const save = name === "own" ? OWN_SAVE : JSON.parse(readFileSync(file));
    await prefill(context, save.localStorage);
    const page = await open();
    for (const [property, value] of Object.entries({ ...save.expected, aids: [] })) {
      assert.deepEqual(await read(page, property), value, property);
    }
    await play(page, 2);
    await reload(page);
    assert.equal((await library(page, "games")).length, 1);
    for (const [key, value] of Object.entries(save.localStorage)) {
      assert.equal(await page.evaluate((key) => localStorage[key], key), value);
    }
  });
}
