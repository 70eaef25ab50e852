// Both stores are really full here. Only Safari's way of saying so is imitated.
import assert from "node:assert/strict";
import { backupOf } from "../support/backups.js";
import { serveRelease } from "../support/releases.js";
import {
  browserTest,
  library,
  play,
  read,
  reload,
  setAttributes,
  site,
  until,
} from "../support/site.js";
import {
  BOARD_PAGE,
  assertKept,
  isStored,
  noteProblems,
  press,
  problems,
  table,
  untilStored,
  untilTold,
} from "../support/storage.js";

const fillLocalStorage = (page) =>
  page.evaluate(() => {
    localStorage.setItem("filler", "");
    for (let length = 2 ** 22; length >= 1; length /= 2) {
      try {
        // The last few bytes go to a key that is there already.
        const key = length > 64 ? `filler-${length}` : "filler";
        localStorage.setItem(key, (localStorage[key] ?? "") + "x".repeat(length));
      } catch {
        // Half as much may fit.
      }
    }
  });

const freeLocalStorage = (page) =>
  page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("filler")) delete localStorage[key];
  });

for (const [name, leave] of Object.entries({
  "a new game": (page) => press(page, "newGame"),
  "another size": (page) => setAttributes(page, { size: "5" }),
})) {
  browserTest(`a full localStorage, then ${name}: all is filed`, async ({ open, context }) => {
    await noteProblems(context);
    const page = await open(BOARD_PAGE);
    await play(page, 10);
    await fillLocalStorage(page);
    await play(page, Infinity);
    const [finished, best] = [await read(page, "record"), await read(page, "best")];
    await leave(page);
    await untilTold(page, "not-saved");
    await untilStored(page, finished);
    await reload(page);
    await setAttributes(page, { size: "4" });
    await assertKept(page, [finished]);
    await until(page, (best) => game.best === best, best);
  });
}

browserTest("the player is told each time that saving stops", async ({ open, context }) => {
  await noteProblems(context);
  const page = await open(BOARD_PAGE);
  await setAttributes(page, { size: "8" });
  await play(page, 10);
  for (const told of [["not-saved"], ["not-saved", "not-saved"]]) {
    await freeLocalStorage(page);
    await play(page, 10);
    await fillLocalStorage(page);
    await play(page, 100);
    assert.deepEqual(await problems(page), told);
    await page.getByRole("button", { name: "Dismiss" }).click();
  }
  const record = await untilStored(page);
  await reload(page);
  await until(page, (record) => game.record === record, record);
  await assertKept(page, [record]);
});

/** Stores 20 games, and leaves the origin no room for a byte more. Gives a way to set the quota. */
async function fillOrigin(page) {
  const session = await page.context().newCDPSession(page);
  const origin = new URL(site.url).origin;
  const setQuota = (quotaSize) =>
    session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
  // Chromium remembers how much room there was, so the quota is small from the start.
  await setQuota(200_000);
  await library(page, "import", backupOf(20));
  await setQuota(1);
  await page.evaluate(async () => {
    const opening = indexedDB.open("game-2048:game-2048");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    // A write that is too large makes it look again.
    const transaction = opening.result.transaction("records", "readwrite");
    transaction.objectStore("records").put(crypto.getRandomValues(new Uint8Array(400_000)), "x");
    await new Promise((resolve) => (transaction.onabort = transaction.oncomplete = resolve));
    opening.result.close();
  });
  return setQuota;
}

browserTest("at a real quota a few replays go, and the write is tried later", async (test) => {
  await noteProblems(test.context);
  const page = await test.open(BOARD_PAGE);
  const setQuota = await fillOrigin(page);
  await play(page, 30);
  const record = await read(page, "record");
  await press(page, "newGame");
  await untilTold(page, "storage-full");
  assert.ok(!(await isStored(page, record)));

  await setQuota(undefined);
  await untilStored(page, record);
  const games = await library(page, "games");
  assert.deepEqual(
    [games.length, games.filter(({ replay }) => !replay).map(({ id }) => id)],
    [21, ["4", "3", "2", "1"]],
  );
});

for (const [call, left] of [
  ["remove", 19],
  ["clear", 0],
]) {
  browserTest(`\`${call}\` frees space when both stores are full`, async ({ open }) => {
    const page = await open(BOARD_PAGE);
    await fillOrigin(page);
    await fillLocalStorage(page);
    await library(page, call, "7");
    assert.equal(Object.keys(await table(page, "cards")).length, left);
    assert.ok(!("7" in (await table(page, "records"))));
    await reload(page);
    assert.equal((await library(page, "games")).length, left);
  });
}

browserTest("an earlier release's full library opens, and can be cleared", async ({ open }) => {
  const old = await open(serveRelease(site, "release-2"));
  await fillOrigin(old);
  // The quota lasts as long as the tab that set it.
  await old.goto(`${site.url}icon.svg`);
  const page = await open(BOARD_PAGE);
  assert.equal((await library(page, "games")).length, 20);
  await library(page, "clear");
  assert.deepEqual(await table(page, "cards"), {});
});

/** For a page, as Safari does it: one write fails for room, and all else says only "aborted". */
function failOneWrite() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === "checkpoints") return put.call(this, value, key);
    IDBObjectStore.prototype.put = put;
    put.call(this, value, key);
    // A real failure, since the key is now taken, under the name of a full disk's.
    const request = this.add(value, key);
    Object.defineProperty(request, "error", { value: new DOMException("", "QuotaExceededError") });
    Object.defineProperty(this.transaction, "error", { value: new DOMException("", "AbortError") });
    return request;
  };
}

browserTest("a quota error that an abort follows still makes room", async ({ open, context }) => {
  await noteProblems(context);
  const page = await open(BOARD_PAGE);
  await library(page, "import", backupOf(20));
  await page.evaluate(failOneWrite);
  await play(page, 30);
  const record = await read(page, "record");
  await press(page, "newGame");
  await untilTold(page, "storage-full");
  const games = await library(page, "games");
  assert.equal(await library(page, "record", games[0].id), record);
  assert.ok(games.some(({ replay }) => !replay));
});
