// A whole browser profile as JSON, and what the game shows of one.
import { library, read, ready, setAttributes } from "./site.js";

const SIZES = ["4x4", "3x3", "3x4", "5x5", "8x8"];
const BOARD = "cells score best moves length firstMove won over aids daily record canFollow";

/** Runs `work` on a page of the server's origin where the game is not running. */
async function onBlankPage(context, server, work, argument) {
  server.pages.set("/blank.html", { body: "<!doctype html><title>Blank</title>" });
  const page = await context.newPage();
  await page.goto(`${server.url}blank.html`);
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
      const stores = {};
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
        stores[storeName] = keys.map((key, at) => ({ key, value: values[at] }));
      }
      databases.push({ name, version, stores });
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
      for (const { name, version, stores } of profile.databases) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const [storeName, rows] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(storeName);
            for (const { key, value } of rows) store.put(value, key);
          }
        };
        await new Promise((resolve) => (opening.onsuccess = resolve));
        opening.result.close();
      }
    },
    profile,
  );

export const readBoard = (page) =>
  page.evaluate(
    (names) => Object.fromEntries(names.map((name) => [name, game[name]])),
    BOARD.split(" "),
  );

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
    await setAttributes(page, { size });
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

/** Follows a link, and gives the board that it opens: a replay's is at its end. */
export async function readLink(page, hash) {
  const [before, address] = [await read(page, "record"), new URL(hash, page.url()).href];
  // A whole visit, as from a message, and not a change of the address alone.
  await page.goto("about:blank");
  await page.goto(address);
  await ready(page);
  if (hash.startsWith("#game=")) {
    const replay = await page.waitForSelector("dialog game-2048[data-ready]");
    await page.waitForFunction((replay) => replay.length > 0, replay);
    await replay.evaluate((replay) => (window.game = replay).seek(replay.length));
  } else {
    await page.waitForFunction((before) => game.record !== before, before);
  }
  const { cells, score, moves, aids, daily } = await readBoard(page);
  await ready(page);
  return { cells, score, moves, aids, daily };
}
