// The site downloads the engine, and the screens that need it, when one of them is first opened.
import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { serve } from "../support/server.js";
import { WITH_WORKER } from "../support/service-worker.js";
import { OPEN_BOARD, browserTest, click, load, play, read, until } from "../support/site.js";

const SAID = "Part of the game failed to download";

const withoutHash = (path) => path.replace(/-[\w-]{8}(?=\.\w+$)/, "");

async function ownServer(t) {
  const server = await serve(join(ROOT, "dist"));
  t.after(() => server.close());
  return server;
}

browserTest(
  "the site downloads the engine and its screens when one is opened",
  async ({ open, t }) => {
    const server = await ownServer(t);
    const later = () =>
      server.requests
        .map(({ path }) => withoutHash(path))
        .filter((path) => /engine_bg|screens/.test(path));
    const page = await open(server.url);
    await play(page, Infinity);
    await page.locator(".game-row").first().waitFor();
    assert.deepEqual(later(), []);
    await page.locator("#share").click();
    await page.locator(".share").waitFor();
    assert.deepEqual(later(), ["/assets/screens.js", "/assets/engine_bg.wasm"]);
  },
);

browserTest(
  "a lesson opens for the first time with the server stopped",
  WITH_WORKER,
  async ({ open, t }) => {
    const server = await ownServer(t);
    const page = await open(server.url);
    await until(page, () => navigator.serviceWorker.controller);
    server.close();
    await page.locator("#menu").click();
    await click(page, "Lessons");
    await click(page, "Start lesson 1");
    await page.locator(".learning .tile-2").first().waitFor();
  },
);

for (const file of ["screens-*.js", "engine_bg-*.wasm"]) {
  browserTest(`a screen comes on Retry, after ${file} failed`, async ({ open, context }) => {
    await context.route(`**/assets/${file}`, (route) => route.abort());
    const page = await open();
    await page.locator("#menu").click();
    await click(page, "Lessons");
    await page.getByRole("alert").getByText(SAID).waitFor();
    await context.unroute(`**/assets/${file}`);
    await click(page, "Retry");
    await page.locator(".lesson-list").waitFor();
    assert.equal(await page.getByText(SAID).count(), 0);
  });
}

browserTest("the menu stays while a screen downloads, and keeps the keys", async ({ open }) => {
  const page = await open();
  await load(page, OPEN_BOARD);
  const held = new Promise((hold) => void page.route(/assets\/screens-/, hold));
  await click(page, "Lessons");
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual([await page.locator("dialog.menu").count(), await read(page, "moves")], [1, 0]);
  await (await held).continue();
  await page.locator(".lesson-list").waitFor();
  assert.equal(await page.locator("dialog.menu").count(), 0);
});
