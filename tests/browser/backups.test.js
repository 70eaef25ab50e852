// The site's export and import, and what it says of the player's data.
import assert from "node:assert/strict";
import { backupOf } from "../support/backups.js";
import { chooseFile, savedFile } from "../support/files.js";
import { browserTest, click, library, listen, play, read, until } from "../support/site.js";
import { assertKept, branch } from "../support/storage.js";

browserTest("an import shows its progress, and its end even if closed", async ({ open }) => {
  const page = await open();
  await page.evaluate(() => {
    new MutationObserver(() => {
      const done = document.querySelector("dialog progress")?.value;
      if (!(done > 0 && done < 1) || window.closedAt) return;
      window.closedAt = done;
      document.querySelector("dialog").close();
    }).observe(document.body, { subtree: true, attributes: true });
  });
  await chooseFile(page, "Open a file", backupOf(1500));
  await page.getByText("The backup added 1500 games.").waitFor();
  assert.ok(await page.evaluate(() => window.closedAt));
  assert.equal(await page.locator("body > input[type=file]").count(), 1);
});

browserTest("an import says which lines it left out, and why", async ({ open }) => {
  const page = await open();
  const lines = backupOf(15).split("\n");
  const damaged = lines.map((line, at) => (at > 3 ? line.slice(0, -3) : line));
  await chooseFile(page, "Open a file", damaged.join("\n") + "\n");
  await page.getByText("The backup added 3 games.").waitFor();
  await page.getByText("12 lines were left out:").waitFor();
  await page.getByText(/^Line 5 of the backup: .*damaged/).waitFor();
  await page.getByText("And 2 more.").waitFor();
});

browserTest("a backup that was cut short is refused, then taken in part", async ({ open }) => {
  const page = await open();
  await chooseFile(page, "Open a file", backupOf(5).split("\n").slice(0, 4).join("\n"));
  await page.getByText("The backup was cut short: 2 more lines should follow.").waitFor();
  assert.deepEqual(await library(page, "games", { over: true }), []);
  await click(page, "Import what is there");
  await page.getByText("The backup added 3 games.").waitFor();
  assert.equal(await page.locator("dialog[open]").count(), 1);
});

browserTest("an export says what it left out", async ({ open }) => {
  const page = await open();
  await library(page, "import", backupOf(3));
  await page.evaluate(async () => {
    const opening = indexedDB.open("game-2048:game-2048");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction("records", "readwrite");
    transaction.objectStore("records").put("damaged", "2");
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    opening.result.close();
  });
  await click(page, "Your data");
  assert.match(String(await savedFile(page, "Save a backup")), /^2048-backup/);
  await page.getByText("1 stored game is damaged").waitFor();
});

browserTest("with IndexedDB failing, the daily game and export work", async ({ open, context }) => {
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Internal error.", "UnknownError");
    };
  });
  const page = await open();
  await click(page, "Daily game");
  await until(page, () => game.daily);
  await play(page, 9);
  await click(page, "Your data");
  const backup = String(await savedFile(page, "Save a backup"));
  assert.ok(backup.includes(await read(page, "record")));
  await page.getByText("it does not hold everything").waitFor();
  await page.locator(".left-out").getByText("could not be read or written").waitFor();
});

browserTest("lasting storage is asked for once, when a game ends", async ({ open, context }) => {
  await context.addInitScript(() => {
    window.asked = 0;
    if (isSecureContext) navigator.storage.persist = async () => ++window.asked > 0;
  });
  const page = await open();
  await page.getByText("Statistics").waitFor();
  await play(page, 10);
  assert.equal(await page.evaluate(() => window.asked), 0);
  await play(page, Infinity);
  await page.evaluate(() => game.newGame());
  await play(page, Infinity);
  assert.equal(await page.evaluate(() => window.asked), 1);
});

browserTest("on Safari alone, the advice to install says to back up first", async ({ open }) => {
  const page = await open();
  const advice = page.getByText("Save a backup here first, then import it in the app.");
  await click(page, "Your data");
  await page.getByText("Installed as an app").waitFor();
  assert.equal(await advice.count(), 0);
  await click(page, "Close");
  await page.evaluate(() => (navigator.standalone = false));
  await click(page, "Your data");
  await advice.waitFor();
});

browserTest(
  "a backup on a first visit is not taken for play that went missing",
  async ({ open }) => {
    const page = await open();
    const heard = await listen(page);
    await library(page, "import", backupOf(7));
    assert.ok((await read(page, "best")) > 0);
    assert.deepEqual(
      (await heard()).filter(({ name }) => name === "error"),
      [],
    );
  },
);

browserTest("a backup with a line of 17 MB is refused before any import", async ({ open }) => {
  const page = await open();
  const { codes, steps } = await page.evaluate(async (backup) => {
    const lines = backup.split("\n");
    lines[2] = "A".repeat(17 * 2 ** 20);
    let steps = 0;
    const importing = game.library.import(lines.join("\n"), { onProgress: () => steps++ });
    const codes = await importing.catch(({ code, cause }) => [code, cause.code]);
    return { codes, steps };
  }, backupOf(3));
  assert.deepEqual([codes, steps], [["backup-line", "line-too-long"], 0]);
  assert.deepEqual(await library(page, "games"), []);
});

browserTest("a line that was undone after a backup does not return with it", async ({ open }) => {
  const page = await open();
  await play(page, 20);
  const backup = await library(page, "export");
  const record = await branch(page, 4);
  assert.equal(await library(page, "import", backup), 0);
  await assertKept(page, [record]);
});
