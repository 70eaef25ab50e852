// The site with its server stopped. tests/release/upgrade.test.js has one release after another.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import { call, choose, click, eventually, expectGame, library, play } from "../support/game.js";
import { expectPanels, expectText, reload, savedFile, visit } from "../support/game.js";
import { cacheNames, cachedPaths, controlled, sendProblem } from "../support/offline.js";
import { DIST, ROOT, readText } from "../support/paths.js";

test.use({ serviceWorkers: "allow" });

test("after one visit to a sub-path, it installs, and plays and teaches offline", async ({
  open,
  context,
  serve,
}) => {
  const server = await serve(ROOT);
  const page = await open(`${server.url}dist/`);
  await controlled(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(
    server.requests.filter(({ path }) => /coach|weights|link-preview|embed/.test(path)),
  ).toEqual([]);
  await play(page, 7);
  server.close();

  await visit(page, `${server.url}dist/index.html?from=home`);
  await expectGame(page, { moves: 7 });
  expect(await library(page, "games")).toHaveLength(1);
  await choose(page, "Learn", "Lessons");
  await click(page, "Start lesson 1");
  await expect(page.locator(".learning .tile-2").first()).toBeVisible();
  await expect(page.goto(`${server.url}dist/embed/`), "as the docs say").rejects.toThrow(
    "net::ERR",
  );
});

test("it opens offline though a CDN has added to each script", async ({ open, site }) => {
  for (const name of readdirSync(join(DIST, "assets")).filter((name) => /\.(js|css)$/.test(name)))
    site.pages.set(`/assets/${name}`, { body: `${readText(`dist/assets/${name}`)}\r\n/* CDN */` });
  const page = await open();
  await controlled(page);
  await play(page, 7);
  site.close();
  await reload(page);
  await expectGame(page, { moves: 7 });
});

test("a later visit waits for no answer from the server", async ({ open, site }) => {
  const page = await open();
  await controlled(page);
  await play(page, 7);
  site.delayAnswers(2000);
  site.requests.length = 0;
  await reload(page);
  await expectGame(page, { moves: 7 });
  await choose(page, "Settings");
  expect(site.requests.filter(({ path }) => path !== "/sw.js")).toEqual([]);
});

test("a full disk costs our own caches first, and then a backup is offered", async ({ open }) => {
  const page = await open();
  await controlled(page);
  await page.evaluate(async () => {
    await caches.open(`game-2048-coach ${location.href}assets/`);
    await caches.open("another app");
  });
  await sendProblem(page, "storage-full");
  await eventually(() => cacheNames(page)).toEqual(["another app"]);
  await expectPanels(page);
  await sendProblem(page, "storage-full");
  await expectText(page.getByRole("dialog"), "no room for your latest games");
  expect(String(await savedFile(page, "Save a backup"))).toContain("2048-backup");
});

test("the language and the coach work offline, though used before the worker ran", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    if (!location.host) return;
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    const allowed = new Promise((resolve) => (window.allowWorker = resolve));
    serviceWorker.register = (address) => allowed.then(() => register(address));
  });
  await visit(page, "?lang=de");
  await call(page, "hint");
  const used = site.requests
    .map(({ path }) => path.slice(1))
    .filter((path) => path.startsWith("assets/"));
  await page.evaluate(() => window.allowWorker());
  await controlled(page);
  await eventually(() => cachedPaths(page)).toEqual(expect.arrayContaining(used));
  site.close();
  await reload(page);
  await expect(page.locator(".game")).toHaveAttribute("lang", "de");
  expect((await call(page, "hint")).trained).toBe(true);
});

for (const path of ["", "embed/"]) {
  test(`two visits to /${path} have no failed request and an empty console`, async ({
    page,
    context,
  }) => {
    const noise = [];
    context.on("console", (message) => noise.push(message.text()));
    context.on("requestfailed", (request) => noise.push(request.url()));
    context.on("response", (response) => response.status() >= 400 && noise.push(response.url()));
    for (let visits = 0; visits < 2; visits++) {
      await visit(page, path);
      await play(page);
      if (!path) await controlled(page);
      // Leaving would cancel the download of the library, which a finished game starts.
      await library(page, "games");
    }
    expect(noise).toEqual([]);
  });
}
