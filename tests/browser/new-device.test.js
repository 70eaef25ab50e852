// A backup that is opened on a new device makes it as the old one was.
import assert from "node:assert/strict";
import { chooseFile } from "../support/files.js";
import { readBoard, restoreProfile } from "../support/profile.js";
import { browserTest, library, play, read, reload, site, until } from "../support/site.js";
import { newGame } from "../support/storage.js";

const DAY_MS = 86_400_000;
const SITE_KEYS = {
  "game-2048:setting:palette": "prism",
  "game-2048:setting:timer": "",
  "game-2048:lesson:corner": "",
};

const siteKeys = (page) =>
  page.evaluate(
    (keys) => Object.fromEntries(keys.map((key) => [key, localStorage[key]])),
    Object.keys(SITE_KEYS),
  );

async function readPlayer(page, places) {
  const boards = [await readBoard(page)];
  for (const place of places) {
    await page.evaluate((place) => game.resume(place), place);
    boards.push({ ...(await readBoard(page)), kind: await read(page, "kind") });
  }
  return {
    boards,
    games: await library(page, "games"),
    stats: await library(page, "stats", 4),
    mistakes: await library(page, "mistakes"),
    keys: await siteKeys(page),
  };
}

async function emptyDevice(open, context, localStorage = {}) {
  for (const page of context.pages()) await page.close();
  await restoreProfile(context, site, { localStorage, databases: [] });
  return open();
}

browserTest("a backup restores a player", { timezoneId: "UTC" }, async ({ open, context }) => {
  let now = Date.UTC(2026, 11, 22, 9);
  const wait = (ms) => context.clock.setFixedTime((now += ms));
  await wait(0);
  const old = await emptyDevice(open, context, SITE_KEYS);
  for (let day = 0; day < 3; day++) {
    await wait(DAY_MS);
    await newGame(old, { daily: true });
    await play(old, 5 + day);
  }
  await library(old, "remove", (await library(old, "games"))[1].id);

  await wait(1000);
  await newGame(old, { size: 3 });
  await play(old, Infinity);
  const challenge = await read(old, "record");
  await old.evaluate(async () => {
    const [{ id }] = await game.library.games();
    await game.library.keepReview(id, await game.review());
  });
  const places = [{ daily: true }, { challenge }, { size: 5 }, { size: 4 }];
  for (const place of places.slice(1)) {
    await wait(1000);
    await newGame(old, place);
    await play(old, 9);
  }
  const backup = await library(old, "export");
  const player = await readPlayer(old, places);
  assert.deepEqual(
    [player.boards.map(({ moves }) => moves), player.games.length, player.stats.streak],
    [[9, 7, 9, 9, 9], 6, 3],
  );
  assert.ok(player.mistakes.length > 0);

  const page = await emptyDevice(open, context);
  await chooseFile(page, "Open a file", backup);
  await page.getByText("The backup added 6 games.").waitFor();
  await until(page, () => game.palette === "prism" && game.timer);
  assert.deepEqual(await readPlayer(page, places), player);
  await reload(page);
  assert.deepEqual(await readPlayer(page, places), player);
});

browserTest("a backup leaves a device its own game and settings", async ({ open, context }) => {
  const old = await emptyDevice(open, context, SITE_KEYS);
  await play(old, 20);
  const backup = await library(old, "export");

  const own = { "game-2048:setting:palette": "classic" };
  const page = await emptyDevice(open, context, own);
  await play(page, 3);
  const record = await read(page, "record");
  await library(page, "import", backup);
  await reload(page);
  assert.equal(await read(page, "record"), record);
  assert.deepEqual(await siteKeys(page), { ...SITE_KEYS, ...own });
});
