// What earlier releases stored opens whole. tests/release/ has more of their profiles' tests.
import { expect, test } from "../support/fixtures.js";
import { call, expectGame, library, play, problems, reload, set } from "../support/game.js";
import { readText } from "../support/paths.js";
import { RELEASES, expectAsReleased, expectWhole, readLessons } from "../support/profile.js";
import { resumeEach, useRecording } from "../support/profile.js";
import { prefill } from "../support/storage.js";

const text = (name) => readText(`tests/fixtures/${name}`);
const json = (name) => JSON.parse(text(name));
/** JSON has no `undefined`. */
const asJson = (value) => JSON.parse(JSON.stringify(value));

for (const release of RELEASES) {
  test(`the profile of ${release}`, async ({ open, context, site }) => {
    const { expected } = await useRecording(context, site, release);
    const page = await open();
    await expectWhole(page, expected);
    if (expected.lessons) expect(await readLessons(page)).toEqual(expected.lessons);
    expectAsReleased(await resumeEach(page, expected.library.games), expected.resumed);
    expect(await problems(page)).toEqual([]);
  });
}

test("a save and a backup of version 1", async ({ open, context }) => {
  const { storage, expected } = json("save-v1.json");
  await prefill(context, storage);
  const page = await open("embed/");
  await expectGame(page, expected);
  await library(page, "clear");
  await library(page, "import", text("backup-v1.txt"));
  expect(await library(page, "games")).toMatchObject([
    { size: "8x8", moves: expected.moves, over: false },
    { size: "4x4", moves: 140, over: true },
  ]);
  await expectGame(page, { best: expected.best });
});

test("a save and a backup of version 2, with their rules", async ({ open, context }) => {
  const { storage, expected, games } = json("save-v2.json");
  await prefill(context, storage);
  const page = await open();
  await expectGame(page, expected);
  await library(page, "clear");
  await library(page, "import", text("backup-v2.txt"));
  const row = ({ goal, moveLimit = 0, timeLimit = 0, score, over }) => [
    goal,
    moveLimit,
    timeLimit,
    score,
    over,
  ];
  expect((await library(page, "games")).map(row)).toEqual(games);
  await expectGame(page, { best: expected.best });
});

test("a save of version 3 and backups of 3 and 4, with their kinds", async ({ open, context }) => {
  const { now, storage, places, boards, games, streak } = json("save-v3.json");
  await context.clock.setFixedTime(now);
  await prefill(context, storage);
  const page = await open("embed/");
  async function expectGames() {
    for (const [at, place] of places.entries()) {
      await call(page, "resume", place);
      const board = () => [game.kind, game.record, game.length, game.challenge?.score ?? null];
      expect(await page.evaluate(board)).toEqual(boards[at]);
    }
    expect(asJson(await library(page, "games"))).toEqual(games);
  }
  await expectGames();
  for (const backup of ["backup-v3.txt", "backup-v4.txt"]) {
    await set(page, { storageKey: backup });
    await library(page, "import", text(backup));
    await expectGames();
    expect((await library(page, "stats")).streak).toBe(streak);
  }
});

/** None of a fixture's mistakes was solved today. */
const allDue = (mistakes) => mistakes.map((mistake) => ({ ...mistake, due: true }));

test("backups of versions 2 and 3, with their reviews", async ({ open }) => {
  const page = await open("embed/");
  await library(page, "import", text("backup-v2-reviews.txt"));
  expect(await library(page, "mistakes")).toEqual(allDue(json("backup-v2-reviews.json").mistakes));
  const backup = await library(page, "export");
  await library(page, "clear");
  await library(page, "import", backup);
  expect(await library(page, "mistakes")).toEqual(allDue(json("backup-v2-reviews.json").mistakes));
  expect((await library(page, "stats")).accuracies, "version 2 had another scale").toEqual([]);

  await set(page, { storageKey: "elsewhere" });
  await library(page, "import", text("backup-v3-reviews.txt"));
  const { accuracies, fault } = await library(page, "stats", 3);
  const expected = json("backup-v3-reviews.json");
  expect({ mistakes: await library(page, "mistakes"), accuracies, fault }).toEqual({
    ...expected,
    mistakes: allDue(expected.mistakes),
  });
});

test("a starter's game of version 4", async ({ open, context }) => {
  await prefill(context, json("starter-v4.json"));
  const page = await open();
  await expectGame(page, { record: "AUQAo5-R4puhzAMACRsbA9gNBWc", moves: 9, best: 24, aids: [] });
});

test("the original 2048's save moves in once, and is left as it was", async ({ open, context }) => {
  const cells = [0, 1, 2, 3].map((x) => [null, x === 2 ? { value: 64 } : null, null, null]);
  const original = {
    bestScore: "900",
    gameState: JSON.stringify({ grid: { size: 4, cells }, score: 320 }),
  };
  await prefill(context, original);
  const page = await open();
  await expectGame(page, { cells: Array(16).fill(0).with(6, 64), score: 320, best: 900, aids: [] });
  await play(page, 2);
  await reload(page);
  expect(await library(page, "games")).toHaveLength(1);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(original);
});
