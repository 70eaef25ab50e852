// One release takes another's place on a server, and servers with habits of their own.
import { once } from "node:events";
import { expect, test } from "../support/fixtures.js";
import { OPEN_BOARD, call, choose, eventually, expectGame, library } from "../support/game.js";
import { load, play, reload, set, visit } from "../support/game.js";
import { cacheNames, cachedPaths, controlled, deploy, otherRelease } from "../support/offline.js";
import { updateWorker } from "../support/offline.js";
import { DIST } from "../support/paths.js";

test.use({ serviceWorkers: "allow" });

const OTHER = otherRelease();

const hint = async (page) => expect((await call(page, "hint")).trained).toBe(true);
const movesOfGames = async (page) =>
  (await library(page, "games")).map(({ moves }) => moves).sort((a, b) => a - b);

/** Under a debugger, Chromium may restart the old worker, and then never lets it go idle. */
async function update(page) {
  const session = await page.context().newCDPSession(page);
  const listed = once(session, "ServiceWorker.workerVersionUpdated");
  await session.send("ServiceWorker.enable");
  const [{ versions }] = await listed;
  const { versionId } = versions.find(({ status }) => status.startsWith("activat"));
  return updateWorker(page, () => session.send("ServiceWorker.stopWorker", { versionId }));
}

async function firstVisit(open, path) {
  const page = await open(path);
  await controlled(page);
  await play(page, 7);
  return page;
}

test("an upgrade loses no open tab, game, language or coach", async ({ open, site }) => {
  deploy(site, OTHER);
  const first = await firstVisit(open);
  await set(first, { locale: "de" });
  await expect(first.locator(".game")).toHaveAttribute("lang", "de");
  await hint(first);
  await call(first, "newGame");
  await play(first, 12);
  const [oldCache] = await cacheNames(first);
  await first.close();

  // This tab has not loaded the coach's code or the later screens yet.
  const old = await open();
  site.pages.clear();
  expect(await update(old)).toBe("activated");
  const second = await open();
  await expect(second).toHaveTitle("2048");
  expect(await movesOfGames(second)).toEqual([7, 12]);
  await second.close();
  site.close();

  await expect(old).toHaveTitle("Other");
  await play(old, 2);
  await hint(old);
  await choose(old, "Lessons");
  await old.close();

  const last = await open("?lang=de");
  await expect(last).toHaveTitle("2048");
  await expect(last.locator(".game")).toHaveAttribute("lang", "de");
  expect(await movesOfGames(last)).toEqual([7, 14]);
  await hint(last);
  await eventually(() => cacheNames(last)).not.toContain(oldCache);
  expect((await cachedPaths(last)).filter((path) => /Other|\/fr-/.test(path))).toEqual([]);
});

test("a half-done deploy does not install", async ({ open, site }) => {
  const page = await firstVisit(open);
  const entry = [...OTHER.keys()].find((path) => path.startsWith("/assets/index-"));
  deploy(site, OTHER);
  site.pages.set(entry, { body: "// Another build's file." });
  expect(await update(page)).toBe("redundant");
  deploy(site, OTHER);
  site.pages.delete("/index.html");
  expect(await update(page)).toBe("redundant");
  deploy(site, OTHER);
  expect(await update(page)).toBe("activated");
  await expect(page).toHaveTitle("2048");
  expect((await cachedPaths(page)).filter((path) => path.includes("coach"))).toEqual([]);
  site.close();
  await reload(page);
  await expect(page).toHaveTitle("Other");
  await expectGame(page, { moves: 7 });
});

test("the cached build plays until a new page's assets arrive", async ({ open, site }) => {
  const page = await firstVisit(open);
  const assets = [...OTHER].filter(([path]) => path.startsWith("/assets/"));
  site.pages.set("/index.html", OTHER.get("/index.html"));
  // Some hosts answer for a missing file with a page.
  for (const missing of [
    { status: 404, body: "" },
    { body: "<p>Not found", headers: { "content-type": "text/html" } },
  ]) {
    for (const [path] of assets) site.pages.set(path, missing);
    await reload(page);
    await expect(page).toHaveTitle("2048");
  }
  deploy(site, assets);
  // A visit that the network answers too slowly gets the cached build too.
  await eventually(() => reload(page).then(() => page.title())).toBe("Other");
  await expectGame(page, { moves: 7 });
});

test("caches that were cleared are refilled", async ({ open, site }) => {
  const page = await firstVisit(open);
  const whole = await cachedPaths(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await reload(page);
  await eventually(() => cachedPaths(page)).toEqual(whole);
  site.close();
  await reload(page);
  await load(page, OPEN_BOARD);
});

for (const [folderUrls, habit] of [
  ["refuse", "refuses a folder's URL"],
  ["require", "redirects index.html"],
]) {
  test(`it works offline from a server that ${habit}`, async ({ open, serve }) => {
    const server = await serve(DIST, { folderUrls });
    const page = await firstVisit(open, `${server.url}index.html`);
    // The installed app starts at the folder's URL.
    for (const path of ["", "index.html"]) await visit(page, server.url + path);
    server.close();
    await reload(page);
    await expectGame(page, { moves: 7 });
    await load(page, OPEN_BOARD);
  });
}
