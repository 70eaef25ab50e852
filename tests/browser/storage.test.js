import assert from "node:assert/strict";
import { browserTest, play, read, reload, shown } from "../support/site.js";

const noteErrors = () => {
  window.errors = [];
  addEventListener("game-error", ({ detail }) => window.errors.push(detail.message));
};

browserTest("the game and the best score come back after the tab closes", async ({ open }) => {
  const first = await open();
  await play(first, 40);
  const [cells, score] = [await shown(first), await read(first, "score")];
  await first.close();
  const second = await open();
  assert.deepEqual(await shown(second), cells);
  assert.deepEqual([await read(second, "score"), await read(second, "aids")], [score, []]);
  await second.locator("main .newGame").click();
  await reload(second);
  assert.equal(await second.locator("main .js-best-score").textContent(), String(score));
});

browserTest("each new game has a seed of its own", async ({ open }) => {
  const page = await open();
  const records = await page.evaluate(() =>
    Array.from({ length: 20 }, () => (game.newGame(), game.record)),
  );
  assert.equal(new Set(records).size, 20);
});

for (const [fault, sabotage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") }),
  full: () => (Storage.prototype.setItem = () => JSON.parse("")),
})) {
  browserTest(
    `play goes on when storage is ${fault}, with one warning`,
    async ({ open, context }) => {
      await context.addInitScript(noteErrors);
      await context.addInitScript(sabotage);
      const page = await open();
      await play(page, 10);
      assert.equal(await read(page, "moves"), 10);
      assert.equal(await page.evaluate(() => window.errors.length), 1);
      assert.match(await page.locator("main .problem").textContent(), /isn't being saved/);
      await page.getByRole("button", { name: "Dismiss" }).click();
      await play(page, 1);
      assert.equal(await page.locator("main .toast").isVisible(), false);
    },
  );
}
