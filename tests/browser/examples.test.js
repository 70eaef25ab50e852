// The pages in examples/, and what the docs say of embed/.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { startServer } from "../support/processes.js";
import { serve } from "../support/server.js";
import { WITH_WORKER } from "../support/service-worker.js";
import { browserTest, read, until } from "../support/site.js";

browserTest("the example contest's clock runs without a first move", async ({ open, t }) => {
  const page = await open(await startServer(t, "node", ["examples/contest/server.js", "0", "1"]));
  await page.getByRole("button", { name: "Start" }).click();
  await page.getByRole("button", { name: "See the ranking" }).click();
  await page.getByText("You scored 0.").waitFor();
  assert.equal(await read(page, "moves"), 0);
});

browserTest("the wasm-pack example has a colour for each tile", async ({ context, t }) => {
  const server = await serve(ROOT);
  t.after(() => server.close());
  // The styles alone: the release tests play the page, which needs a build of pkg/.
  const html = readFileSync(join(ROOT, "examples/wasm-pack/index.html"), "utf8");
  const tiles = Array.from({ length: 18 }, (_, at) => 2 << at);
  const cells = tiles.map((tile) => `<div class="grid-cell tile-${tile}">${tile}</div>`);
  const body = `${html.match(/<style>.*<\/style>/s)[0]}<div class="grid-cell"></div>${cells.join("")}`;
  server.pages.set("/tiles.html", { body });
  const page = await context.newPage();
  await page.goto(`${server.url}tiles.html`);
  const colours = await page
    .locator(".grid-cell")
    .evaluateAll((all) => all.map((cell) => getComputedStyle(cell).backgroundColor));
  assert.equal(new Set(colours).size, tiles.length + 1);
});

browserTest(
  "embed/ needs the network even after a visit to the site, as the docs say",
  WITH_WORKER,
  async ({ open, t }) => {
    const server = await serve(join(ROOT, "dist"));
    t.after(() => server.close());
    const page = await open(server.url);
    await until(page, () => navigator.serviceWorker.controller);
    await server.close();
    await open(server.url);
    await assert.rejects(page.goto(`${server.url}embed/`), /net::ERR/);
    const docs = readFileSync(join(ROOT, "docs", "embedding.md"), "utf8");
    assert.match(docs, /`embed\/` does not play offline/);
  },
);
