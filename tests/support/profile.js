// A whole browser profile as JSON, and what the game shows of one.
import { expect } from "@playwright/test";
import { call, choose, closePanels, library, problems, read, readAll, set, visit } from "./game.js";
import { readText } from "./paths.js";

/** Those of formats 1 to 3. */
const OLD_RELEASES = ["release-1", "release-2", "release-3"];
export const RELEASES = [...OLD_RELEASES, "release-4"];

const SIZES = ["4x4", "3x3", "3x4", "5x5", "8x8"];
const BOARD = "cells score best moves length firstMove won over aids daily record canFollow";

/** Runs `work` on a page of the server's origin where the game is not running. */
async function onBlankPage(context, server, work, argument) {
  const page = await context.newPage();
  await page.goto(`${server.url}icon.svg`);
  const result = await page.evaluate(work, argument);
  await page.close();
  return result;
}

export const saveProfile = (context, server) =>
  onBlankPage(context, server, async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const databases = [];
    for (const { name, version } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      const [stores, schemas] = [{}, {}];
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const { keyPath, autoIncrement, indexNames } = store;
        const indexes = [...indexNames].map((name) => [name, store.index(name).unique]);
        schemas[storeName] = { keyPath, autoIncrement, indexes };
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
        stores[storeName] = keys.map((key, at) => ({ key, value: values[at] }));
      }
      databases.push({ name, version, stores, schemas });
      database.close();
    }
    return { localStorage: Object.fromEntries(Object.entries(localStorage).sort()), databases };
  });

/** Replaces all that the origin has stored, apart from its caches. */
export const restoreProfile = (context, server, profile) =>
  onBlankPage(
    context,
    server,
    async (profile) => {
      localStorage.clear();
      for (const { name } of await indexedDB.databases())
        await new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = resolve));
      Object.assign(localStorage, profile.localStorage);
      for (const { name, version, stores, schemas } of profile.databases) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const [storeName, rows] of Object.entries(stores)) {
            const { indexes = [], ...options } = schemas?.[storeName] ?? {};
            const store = opening.result.createObjectStore(storeName, options);
            for (const [index, unique] of indexes) store.createIndex(index, index, { unique });
            for (const { key, value } of rows) store.put(value, options.keyPath ? undefined : key);
          }
        };
        await new Promise((resolve) => (opening.onsuccess = resolve));
        opening.result.close();
      }
    },
    profile,
  );

export const readBoard = (page) => readAll(page, BOARD.split(" "));

/** Every game and its record, then each size's ranking, statistics and board. */
export async function readLibrary(page) {
  const games = await library(page, "games");
  const [records, sizes] = [{}, {}];
  for (const { id, replay } of games) if (replay) records[id] = await library(page, "record", id);
  for (const size of SIZES) {
    const { unassisted, assisted } = await library(page, "ranking", size);
    const ids = (ranked) => ranked.map(({ id }) => id);
    const ranking = { unassisted: ids(unassisted), assisted: ids(assisted) };
    sizes[size] = { ranking, stats: await library(page, "stats", size) };
  }
  const [best, boards] = [{}, {}];
  for (const size of SIZES) {
    await set(page, { size });
    best[size] = await read(page, "best");
    if (await read(page, "length")) boards[size] = await readBoard(page);
  }
  return { games, records, sizes, best, boards };
}

export const readSprints = (page) =>
  page.evaluate(async () => ({
    ranking: await game.library.ranking(4, { timeLimit: 180 }),
    stats: await game.library.stats(4, { timeLimit: 180 }),
  }));

/** Resumes every game that has its moves, and gives the boards by id. */
export async function resumeEach(page, games) {
  const boards = {};
  for (const { id } of games.filter(({ replay }) => replay)) {
    await library(page, "resume", id);
    boards[id] = await readBoard(page);
  }
  return boards;
}

/** The board that `resume()` opens with each of these options. */
export async function readSlots(page, slots) {
  const boards = [];
  for (const { options } of slots) {
    await call(page, "resume", options);
    const kind = await readAll(page, ["kind", "rules", "challenge", "retry"]);
    boards.push({ options, ...(await readBoard(page)), ...kind });
  }
  return boards;
}

/** Follows a link, and gives the board that it opens: a replay's is at its end. */
export async function readLink(page, hash) {
  const [before, address] = [await read(page, "record"), new URL(hash, page.url()).href];
  // A whole visit, as from a message, and not a change of the address alone.
  await page.goto("about:blank");
  await visit(page, address);
  const isReplay = hash.startsWith("#game=");
  const board = page.locator(isReplay ? "dialog game-2048[data-ready]" : "main game-2048");
  if (isReplay) await expect(board).not.toHaveJSProperty("length", 0);
  else await expect(board).not.toHaveJSProperty("record", before);
  return board.evaluate((board, isReplay) => {
    if (isReplay) board.seek(board.length);
    const { cells, score, moves, aids, daily } = board;
    return { cells, score, moves, aids, daily };
  }, isReplay);
}

/** Before the fourth release, an unfinished game had a place too. */
function unrankUnfinished({ library, host, sprint }) {
  for (const { games, sizes } of [library, host]) {
    const isOver = (id) => games.find((game) => game.id === id).over;
    for (const { ranking } of Object.values(sizes))
      for (const kind of Object.keys(ranking)) ranking[kind] = ranking[kind].filter(isOver);
  }
  if (sprint) sprint.ranking.unassisted = sprint.ranking.unassisted.filter(({ over }) => over);
}

/** Gives the browser what a player stored with a release, on the day of that recording. */
export async function useRecording(context, server, release) {
  const recording = JSON.parse(readText(`tests/fixtures/${release}/profile.json`));
  // Accuracy had another scale before the third release, and the chart leaves those figures out.
  if (["release-1", "release-2"].includes(release))
    for (const { stats } of Object.values(recording.expected.library.sizes)) stats.accuracies = [];
  if (OLD_RELEASES.includes(release)) unrankUnfinished(recording.expected);
  await context.clock.setFixedTime(recording.now);
  // Other random numbers than the recording's: a new game must not get a stored id.
  await context.addCookies([{ name: "visit", value: "1000", url: server.url }]);
  await restoreProfile(context, server, recording.profile);
  return recording;
}

/** `found` without the fields that have been added since. Lists are kept whole. */
function releasedPart(found, released) {
  if (!found || !released || typeof found !== "object") return found ?? null;
  if (Array.isArray(found)) return found.map((item, at) => releasedPart(item, released[at]));
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, releasedPart(found[key], released[key])]),
  );
}

export const expectAsReleased = (found, released) =>
  expect(releasedPart(found, released)).toEqual(released);

/** Checks that the site shows all that the release did. */
export async function expectWhole(page, expected) {
  expectAsReleased(await readBoard(page), expected.board);
  for (const [name, value] of Object.entries(expected.settings))
    expect(await page.locator("main game-2048").getAttribute(name), name).toBe(value);
  // The first releases had no kinds. They follow from a game's day, its friend's game and its rules.
  for (const { id, kind, challenge, daily, timeLimit } of await library(page, "games")) {
    const friend = expected.challenges?.[id] ?? null;
    expect(kind).toBe(daily ? "daily" : friend ? "challenge" : timeLimit ? "sprint" : "ordinary");
    expectAsReleased(challenge, friend);
  }
  if (expected.mistakes) expectAsReleased(await library(page, "mistakes"), expected.mistakes);
  if (expected.sprint) expectAsReleased(await readSprints(page), expected.sprint);
  expectAsReleased(await readLibrary(page), expected.library);
  if (expected.slots) expectAsReleased(await readSlots(page, expected.slots), expected.slots);
  for (const [record, first] of Object.entries(expected.firstTries ?? {}))
    expectAsReleased(await library(page, "firstTry", record), first);
  expect(await problems(page)).toEqual([]);
}

/** Whether each lesson is finished. */
export async function readLessons(page) {
  await choose(page, "Learn", "Lessons");
  const lessons = page.locator(".lesson-list button");
  await lessons.first().waitFor();
  const finished = (await lessons.allTextContents()).map((text) => text.includes("Finished"));
  await closePanels(page);
  return finished;
}
