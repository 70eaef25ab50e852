import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { browserTest, hostPage, play, read, reload, shown, site } from "../support/site.js";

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

browserTest("in Vue, a `:storage-key` of null or undefined is the default", async ({ open }) => {
  const vue = readFileSync(join(ROOT, "node_modules/vue/dist/vue.runtime.global.prod.js"));
  site.pages.set("/vue.js", { body: vue });
  const page = await open(
    hostPage(`SCRIPT<main></main><script src="vue.js"></script><script type="module">
      const key = Vue.ref("own");
      window.bindKey = (value) => ((key.value = value), Vue.nextTick());
      Vue.createApp(() => Vue.h("game-2048", { "storage-key": key.value })).mount("main");
    </script>`),
  );
  const bind = (value) => page.evaluate((value) => window.bindKey(value), value);
  for (const nothing of [null, undefined]) {
    await bind(nothing);
    await play(page, 3);
    await bind("own");
    assert.equal(await read(page, "moves"), 0);
  }
  assert.equal(await read(await open(), "moves"), 6);
});
