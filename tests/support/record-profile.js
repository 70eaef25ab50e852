// Plays on a built release, and saves the profile with all that the release shows of it:
//     node tests/support/record-profile.js DIST tests/fixtures/release-N
// A fixture is made once, by the release that it is named for, and never again.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { launchChromium } from "./browsers.js";
import { prepare } from "./fixtures.js";
import { branch, call, capital, choose, closePanels, expectGame, followLink } from "./game.js";
import { library, load, play, played, press, read, set, visit } from "./game.js";
import * as profiles from "./profile.js";
import { serve } from "./server.js";
import { importSource } from "./source.js";
import { breakDatabase, isInDatabase, stored } from "./storage.js";

const [dist, folder] = process.argv.slice(2);
const DAY_MS = 86_400_000;
const [ANSWERED, BEGUN] = [11, 12].map((seed) => played({ seed }).record);
const OWN_RULES = { size: 4, goal: 256, moveLimit: 100 };
const SPRINT = { size: 4, timeLimit: 180 };
/** The options of `resume()` for a game in each kind of slot. */
const SLOTS = [
  ...[3, "3x4", 4, 5, 8].map((size) => ({ size })),
  OWN_RULES,
  SPRINT,
  { daily: true },
  { daily: "2026-12-15" },
  { challenge: BEGUN },
];

const recorded = { now: Date.UTC(2027, 0, 2, 9), expected: { challenges: {} } };
const { expected } = recorded;
const [server, browser] = [await serve(dist), await launchChromium()];
const context = await browser.newContext({ serviceWorkers: "block", timezoneId: "UTC" });
const faults = await prepare(context);
const open = async (path = "") => visit(await context.newPage(), server.url + path);
const wait = (ms) => context.clock.setFixedTime((recorded.now += ms));

await wait(0);
let page = await open();

async function playSlowly(count) {
  for (let left = count; left > 0 && !(await read(page, "over")); left -= 50) {
    await wait(20_000);
    await play(page, Math.min(left, 50));
  }
}

async function start(options, count = Infinity) {
  await wait(60_000);
  await call(page, "newGame", options);
  await library(page, "games");
  await playSlowly(count);
}

const currentId = async () => (await library(page, "games")).find(({ current }) => current).id;

async function keepReview() {
  await library(page, "keepReview", await currentId(), await call(page, "review"));
}

async function answer(challenge, count) {
  await start({ challenge }, count);
  expected.challenges[await currentId()] = await read(page, "challenge");
}

async function finishGames() {
  await start({ size: 4 });
  await start({ size: 3 });
  await start({ size: 3 });
  await start({ size: 3 }, 9);
  // A streak, with a second try on each day.
  for (let day = 0; day < 2; day++) {
    await start({ daily: true });
    await start({ daily: true }, 12);
    await wait(DAY_MS);
  }
  for (const size of [4, 3]) {
    await start({ size });
    await keepReview();
  }
  await library(page, "answer", (await library(page, "mistakes"))[0], true);

  await start(SPRINT, 60);
  await wait(180_000);
  await play(page, 1);
  await expectGame(page, { over: true });
  await start(OWN_RULES);
  await start({ size: 4 }, 35);
  recorded.deleted = await currentId();
  await start({ size: 4, seed: 7 });
  await library(page, "remove", recorded.deleted);
  await answer(ANSWERED);
  await answer(ANSWERED, 8);
}

async function playWithAids() {
  await start({ size: 4 }, 20);
  await call(page, "hint");
  await playSlowly(Infinity);
  await start({ size: 4 }, 0);
  await set(page, { autoplay: true });
  await page.waitForFunction(() => game.moves >= 5);
  await set(page, { autoplay: false });

  await wait(60_000);
  await load(page, "1024 1024 8 16 / 0 0 2 4 / 0 0 0 0 / 0 0 0 2");
  await playSlowly(12);
  await wait(60_000);
  await call(page, "load", await read(page, "record"), { branch: true });
  await playSlowly(6);
  await wait(60_000);
  await load(page, "2 2 0 0 / 0 0 0 0 / 0 0 4 0");
  await call(page, "follow", "left", { square: 11, value: 4 });
  await call(page, "follow", "down", { square: 0, value: 2 });
}

async function fillSlots() {
  await start({ size: 8 }, 2200);
  await start({ size: 8 }, 1100);
  // A long tail that can be redone.
  await call(page, "seek", 1021);
  await call(page, "undo");
  await start({ size: 5 }, 150);
  await call(page, "undo");
  await start({ size: 3 }, 11);
  await start(OWN_RULES, 30);
  await start({ daily: "2026-12-15" }, 45);
  await start({ daily: true }, 30);
  await answer(BEGUN, 15);
  await start({ size: 4 }, 25);

  const host = await open("embed/?storage-key=blog");
  await play(host, 25);
  await wait(60_000);
  await call(host, "newGame");
  await library(host, "games");
  await play(host, 10);
  await stored(host);
  await host.close();
}

async function learnAndChoose() {
  const { LESSONS } = await importSource("www/site/lessons/lessons.ts");
  for (const [at, { cells, steps }] of LESSONS.slice(0, 2).entries()) {
    await followLink(page, `#lesson=${at + 1}`);
    await expect(page.locator(".learning game-2048")).toHaveJSProperty("cells", cells);
    await expect(page.locator(".learning game-2048")).toHaveJSProperty("readonly", false);
    await press(page, ...steps.map(({ move }) => `Arrow${capital(move)}`));
    await page.locator(".learning .primary:focus").waitFor();
    await closePanels(page);
  }
  await choose(page, "Settings");
  for (const [name, value] of [
    ["Theme", "dark"],
    ["Palette", "prism"],
    ["Animation", "fast"],
  ])
    await page.getByRole("combobox", { name }).selectOption(value);
  for (const box of await page.locator("dialog [type=checkbox]").all()) await box.click();
  await closePanels(page);
}

/** The last moves reach only `localStorage`. */
async function playUnsynced() {
  await start(SPRINT, 20);
  await call(page, "resume", { size: 4 });
  await library(page, "games");
  await playSlowly(10);
  await stored(page);

  await page.evaluate(breakDatabase);
  await play(page, 5);
  recorded.unsynced = [await read(page, "record")];
  await call(page, "resume", { size: 5 });
  recorded.unsynced.push(await branch(page, 4));
  await call(page, "newGame", { size: 5 });
  await playSlowly(40);
  recorded.unsynced.push(await read(page, "record"));
  await call(page, "resume", { size: 4 });
}

/** Each reading starts from the profile as it was left, since reading changes it. */
async function reopen() {
  for (const each of context.pages()) await each.close();
  await profiles.restoreProfile(context, server, recorded.profile);
  page = await open();
}

await finishGames();
await playWithAids();
await fillSlots();
await learnAndChoose();
await playUnsynced();
for (const record of recorded.unsynced) expect(await isInDatabase(page, record)).toBe(false);
await page.close();
await wait(10_000);
recorded.profile = await profiles.saveProfile(context, server);

await reopen();
expected.board = await profiles.readBoard(page);
expected.settings = {};
for (const key of Object.keys(recorded.profile.localStorage)) {
  const name = key.split("game-2048:setting:")[1];
  if (name) expected.settings[name] = await call(page, "getAttribute", name);
}
recorded.backup = await library(page, "export");
expected.mistakes = await library(page, "mistakes");
expected.sprint = await profiles.readSprints(page);
expected.library = await profiles.readLibrary(page);
expected.slots = await profiles.readSlots(
  page,
  SLOTS.map((options) => ({ options })),
);
expected.firstTries = {};
for (const record of [ANSWERED, BEGUN])
  expected.firstTries[record] = await library(page, "firstTry", record);
expected.lessons = await profiles.readLessons(page);
expected.resumed = await profiles.resumeEach(page, expected.library.games);
expected.host = await profiles.readLibrary(await open("embed/?storage-key=blog"));

await reopen();
const replays = Object.values(expected.library.records).map((text) => `#game=${text}`);
const links = ["#daily", "#board=100200000400730b", "#seed=7", "#seed=9007199254740991&size=3x4"];
expected.links = {};
for (const hash of [...links, ...replays.filter((_, at) => at % 6 === 0)])
  expected.links[hash] = await profiles.readLink(page, hash);

await browser.close();
server.close();
expect(faults).toEqual([]);
// JSON has no `undefined`, and leaving it out would leave it unchecked.
const text = JSON.stringify(recorded, (_, value) => value ?? null, 1);
const compact = text.replace(/\[[\d,\s]+\]/g, (numbers) => numbers.replace(/\s/g, ""));
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "profile.json"), `${compact}\n`);
