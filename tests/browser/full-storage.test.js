// Both stores are really full here: nothing is mocked.
import assert from "node:assert/strict";
import { backupOf } from "../support/backups.js";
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

browserTest("at a real quota a few replays go, and the write is tried later", async (test) => {
  const { open, context } = test;
  await noteProblems(context);
  const page = await open(BOARD_PAGE);
  const session = await context.newCDPSession(page);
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
  await play(page, 30);
  const record = await read(page, "record");
  await press(page, "newGame");
  await untilTold(page, "storage-full");
  assert.ok(!Object.values(await table(page, "records")).includes(record));

  await setQuota(undefined);
  await untilStored(page, record);
  const games = await library(page, "games");
  assert.deepEqual(
    [games.length, games.filter(({ replay }) => !replay).map(({ id }) => id)],
    [21, ["4", "3", "2", "1"]],
  );
});
