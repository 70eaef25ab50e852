// Storage at its limits: a full disk, damaged rows, and a long game in two tabs.
import { backupOf } from "../support/backups.js";
import { expect, test } from "../support/fixtures.js";
import { choose, click, eventually, expectText, library, play, problems } from "../support/game.js";
import { read, reload, savedFile, shown, visit } from "../support/game.js";
import { restoreProfile, saveProfile, useRecording } from "../support/profile.js";
import { expectKept, fillLocalStorage, isInDatabase, keptRecords } from "../support/storage.js";
import { stored } from "../support/storage.js";

/** Leaves the origin no room for a byte more. Gives a way to set the quota. */
async function fillOrigin(page, store) {
  await page.goto("icon.svg");
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  const setQuota = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  // Chromium remembers how much room there was, so the quota is small before any game opens.
  await setQuota(200_000);
  await store();
  await setQuota(1);
  // A write that is too large makes it look again.
  const refusal = await page.evaluate(async () => {
    const [{ name }] = await indexedDB.databases();
    const opening = indexedDB.open(name);
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const [table] = opening.result.objectStoreNames;
    const transaction = opening.result.transaction(table, "readwrite");
    const store = transaction.objectStore(table);
    const noise = Array.from({ length: 8 }, () => crypto.getRandomValues(new Uint8Array(50_000)));
    store.put({ noise }, store.keyPath ? undefined : "x");
    await new Promise((resolve) => (transaction.onabort = transaction.oncomplete = resolve));
    opening.result.close();
    return transaction.error?.name;
  });
  expect(refusal).toBe("QuotaExceededError");
  return setQuota;
}

const fillWithGames = (page) =>
  fillOrigin(page, async () => library(await visit(page, "embed/"), "import", backupOf(20)));

const idsWithoutMoves = async (page) =>
  (await library(page, "games")).filter(({ replay }) => !replay).map(({ id }) => id);

test("at a real quota nothing goes, it is said, and the write is tried later", async ({ page }) => {
  const setQuota = await fillWithGames(page);
  await play(page, 30);
  const record = await read(page, "record");
  await click(page, "New game");
  await expectText(page, "Storage is full");
  expect(await isInDatabase(page, record)).toBe(false);
  await setQuota(undefined);
  await stored(page, record);
  expect(await library(page, "games")).toHaveLength(21);
  expect(await idsWithoutMoves(page)).toEqual([]);
});

test("a quota error that an abort follows, as in Safari, is known for one", async ({ open }) => {
  const page = await open("embed/");
  await play(page, 30);
  const record = await stored(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
      IDBObjectStore.prototype.put = put;
      put.call(this, value);
      // A real failure, since the name is now taken, under the name of a full disk's.
      const request = this.add(value);
      Object.defineProperty(request, "error", {
        value: new DOMException("", "QuotaExceededError"),
      });
      Object.defineProperty(this.transaction, "error", {
        value: new DOMException("", "AbortError"),
      });
      return request;
    };
    game.newGame();
  });
  await eventually(() => problems(page)).toContain("storage-full");
  expect(await library(page, "record", (await library(page, "games"))[0].id)).toBe(record);
});

test("`remove` and `clear` work when both stores are full", async ({ page }) => {
  await fillWithGames(page);
  for (const [name, left] of [
    ["remove", 19],
    ["clear", 0],
  ]) {
    await page.evaluate(fillLocalStorage);
    await library(page, name, "7");
    await reload(page);
    expect(await library(page, "games")).toHaveLength(left);
  }
});

test("an earlier release's full library opens, and can be cleared", async ({
  open,
  page,
  context,
  site,
}) => {
  let games;
  // The quota lasts as long as the tab that set it.
  await fillOrigin(page, async () => {
    ({ games } = (await useRecording(context, site, "release-2")).expected.library);
  });
  const board = await open("embed/");
  expect(await library(board, "games")).toHaveLength(games.length);
  await library(board, "clear");
  await expectKept(board, []);
});

test("rows that are no text stop no list, export, import or clear", async ({
  open,
  context,
  site,
}) => {
  let page = await open();
  await library(page, "import", backupOf(3));
  const records = await keptRecords(page);
  await page.close();
  const profile = await saveProfile(context, site);
  for (const rows of profile.databases.flatMap(({ stores }) => Object.values(stores))) {
    for (const row of rows) if (row.value.name === "game:2") row.value.lines = { a: 1 };
  }
  await restoreProfile(context, site, { ...profile, localStorage: {} });
  page = await open();
  expect((await library(page, "games")).map(({ id }) => id)).toEqual(["3", "1"]);
  await choose(page, "Your data");
  const backup = String(await savedFile(page, "Save a backup"));
  await expectText(page, "1 stored game is damaged");
  await library(page, "import", backupOf(3));
  await expectKept(page, records);
  await library(page, "clear");
  expect(await library(page, "import", backup)).toBe(2);
});

test("1,000 moves alternating between two tabs lose none", async ({ open }) => {
  const tabs = [
    await open("embed/?size=8&animation=none"),
    await open("embed/?size=8&animation=none"),
  ];
  // Each tab moves the moment that it hears of the other's move.
  function takeTurns(parity) {
    return new Promise((resolve) => {
      function turn() {
        const ways = ["left", "down", "right", "up"];
        if (game.moves >= 1000) resolve();
        else if (game.moves % 2 === parity)
          ways.some((_, at) => game.move(ways[(game.moves + at) % 4]));
      }
      game.addEventListener("game-change", turn);
      turn();
    });
  }
  await Promise.all(tabs.map((tab, parity) => tab.evaluate(takeTurns, parity)));
  expect(await shown(tabs[0])).toEqual(await shown(tabs[1]));
  expect(await library(tabs[0], "games")).toMatchObject([{ moves: 1000 }]);
});
