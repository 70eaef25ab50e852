// What the site shows at once after an import or a deletion.
import assert from "node:assert/strict";
import { backupOf } from "../support/backups.js";
import { chooseFile } from "../support/files.js";
import { browserTest, click, library, read, reload } from "../support/site.js";

browserTest("an import's settings and lessons apply with no reload", async ({ open }) => {
  const page = await open();
  const keys = { "game-2048:setting:palette": "prism", "game-2048:lesson:corner": "" };
  await page.evaluate((keys) => void Object.assign(localStorage, keys), keys);
  const backup = await library(page, "export");
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  assert.equal(await read(page, "palette"), "classic");

  await chooseFile(page, "Open a file", backup);
  await page.locator("html[data-palette=prism]").waitFor();
  await click(page, "Close");
  await click(page, "Lessons");
  await page.getByRole("button", { name: "Start lesson 2" }).waitFor();
});

browserTest("a double click on Delete is one deletion", async ({ open }) => {
  const page = await open();
  await library(page, "import", backupOf(2));
  await reload(page);
  await page
    .getByRole("button", { name: /^Delete the game/ })
    .first()
    .click();
  await page.getByRole("button", { name: "Delete", exact: true }).evaluate((button) => {
    button.click();
    button.click();
  });
  await page.locator("#games .game-row").nth(1).waitFor({ state: "detached" });
  assert.equal((await library(page, "games", { over: true })).length, 1);
  assert.equal(await page.locator("dialog").count(), 0);
});
