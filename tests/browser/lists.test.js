// The site's lists of games, in one window and in two.
import assert from "node:assert/strict";
import { backupOf } from "../support/backups.js";
import { chooseFile } from "../support/files.js";
import {
  browserTest,
  click,
  eventually,
  library,
  play,
  read,
  reload,
  until,
} from "../support/site.js";

const list = (page, name) => page.getByRole("list", { name });
const hasRows = (page, name, count) =>
  eventually(async () => (await list(page, name).getByRole("listitem").count()) === count);

async function deleteFirst(page, name) {
  await list(page, name)
    .getByRole("button", { name: /^Delete/ })
    .first()
    .click();
  await click(page, "Delete");
}

browserTest("the lists ask for only the games that they show", async ({ open }) => {
  const page = await open();
  await library(page, "import", backupOf(21));
  await reload(page);
  await hasRows(page, "Finished", 5);
  await page.evaluate(() => {
    const real = game.library;
    window.limits = [];
    const games = (filter) => (window.limits.push(filter?.limit ?? Infinity), real.games(filter));
    Object.defineProperty(game, "library", { value: { ...real, games } });
  });
  await click(page, "Daily game");
  await until(page, () => game.daily);
  await click(page, "4×4");
  await until(page, () => !game.daily);
  await click(page, "Show more");
  await hasRows(page, "Finished", 20);
  assert.equal(await page.evaluate(() => Math.max(...window.limits)), 22);
  await click(page, "Show more");
  await hasRows(page, "Finished", 21);
  assert.equal(await page.getByRole("button", { name: "Show more" }).count(), 0);
});

browserTest("a focused row that goes leaves the focus to its list", async ({ open }) => {
  const page = await open();
  await chooseFile(page, "Open a file", backupOf(2));
  await hasRows(page, "Finished", 2);
  await click(page, "Close");
  await deleteFirst(page, "Finished");
  await until(page, () => document.activeElement.matches("ul.game-list"));
  await deleteFirst(page, "Finished");
  await until(page, () => document.activeElement.id === "games");
});

browserTest("the lists follow another window's play, imports and deletes", async ({ open }) => {
  const [watcher, player] = [await open(), await open()];
  await watcher.getByText("Statistics").waitFor();
  await chooseFile(player, "Open a file", backupOf(2));
  await hasRows(watcher, "Finished", 2);
  await click(player, "Close");
  await deleteFirst(player, "Finished");
  await hasRows(watcher, "Finished", 1);

  await click(player, "3×3");
  await until(player, () => game.rows === 3);
  for (const moves of [3, 6]) {
    await play(player, 3);
    await list(watcher, "In progress").getByText(`${moves} moves`).waitFor();
  }
  await play(player, Infinity);
  await hasRows(watcher, "Finished", 2);
  await hasRows(watcher, "In progress", 0);
  assert.equal(await read(watcher, "rows"), 4);
});

browserTest("Clear all data resets the settings in another tab", async ({ open }) => {
  const [other, page] = [await open(), await open()];
  await click(other, "Settings");
  const theme = other.getByRole("combobox", { name: "Theme" });
  await theme.selectOption("dark");
  await until(page, () => game.theme === "dark");
  await click(page, "Your data");
  await click(page, "Clear all data");
  await click(page, "Clear everything");
  await until(other, () => !game.hasAttribute("theme") && !document.documentElement.dataset.theme);
  await eventually(async () => (await theme.inputValue()) === "auto");
});

browserTest(
  "the daily result is the first try, and is not won back by deleting it",
  async ({ open, context }) => {
    await context.clock.setSystemTime(new Date("2026-12-25T12:00:00Z"));
    const page = await open("#daily");
    await until(page, () => game.daily);
    await play(page, Infinity);
    await click(page, "Daily game");
    const result = await page.locator("dialog .daily-result").textContent();
    await click(page, "Practise");
    await page.evaluate(() => game.move("up") || game.move("down"));
    await play(page, Infinity);
    await click(page, "Daily game");
    assert.equal(await page.locator("dialog .daily-result").textContent(), result);
    await click(page, "Close");

    await hasRows(page, "Finished", 2);
    for (const left of [1, 0]) {
      await deleteFirst(page, "Finished");
      await hasRows(page, "Finished", left);
    }
    await reload(page);
    await click(page, "Daily game");
    await page.getByText("You have already played today's game").waitFor();
    assert.deepEqual(
      [await read(page, "aids"), (await library(page, "stats")).streak],
      [["seed"], 1],
    );
  },
);
