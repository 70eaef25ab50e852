import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { serve } from "../support/server.js";
import {
  OPEN_BOARD,
  browserTest,
  library,
  load,
  play,
  read,
  reload,
  until,
} from "../support/site.js";

const WITH_WORKER = { serviceWorkers: "allow" };
const built = (name) => readFileSync(join(ROOT, "dist", name), "utf8");

async function firstVisit(open, t) {
  const server = await serve(ROOT);
  t.after(() => server.close());
  const page = await open(`${server.url}dist/`);
  await until(page, () => navigator.serviceWorker.controller);
  return { server, page };
}

browserTest(
  "after one visit it installs, opens and plays with the server stopped",
  WITH_WORKER,
  async ({ open, context, t }) => {
    const { server, page } = await firstVisit(open, t);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    await play(page, 7);
    await page.close();
    server.close();
    const offline = await open(`${server.url}dist/index.html?from=home`);
    assert.equal(await read(offline, "moves"), 7);
    await load(offline, OPEN_BOARD);
    assert.equal((await library(offline, "games")).length, 1);
  },
);

browserTest(
  "a new release takes over at the next visit, never in mid-game",
  WITH_WORKER,
  async ({ open, t }) => {
    const { server, page } = await firstVisit(open, t);
    await play(page, 7);
    server.pages.set("/dist/index.html", {
      body: built("index.html").replace("<title>2048", "<title>Next"),
    });
    server.pages.set("/dist/sw.js", { body: built("sw.js").replace(/version:\s*./, "$&next") });
    await page.evaluate(async () => {
      const changed = new Promise(
        (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
      );
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
    assert.deepEqual(
      [await page.title(), await page.evaluate(async () => (await caches.keys()).length)],
      ["2048", 2],
    );
    server.close();
    await reload(page);
    assert.deepEqual([await page.title(), await read(page, "moves")], ["Next", 7]);
    assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
  },
);
