// One release takes another's place on a server, and servers with habits of their own.
import { once } from "node:events";
import { crc32 } from "node:zlib";
import { expect, test } from "../support/fixtures.js";
import { OPEN_BOARD, call, choose, eventually, expectGame, library } from "../support/game.js";
import { click, expectText, followLink, load, openFile, play, played } from "../support/game.js";
import { reload, set, visit } from "../support/game.js";
import { cacheNames, cachedPaths, controlled, deploy, otherRelease } from "../support/offline.js";
import { sendProblem, updateWorker } from "../support/offline.js";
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
  await choose(old, "Learn", "Lessons");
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

test("a new release takes over at the visit after the one that finds it", async ({
  open,
  site,
}) => {
  const page = await firstVisit(open);
  deploy(site, OTHER);
  await reload(page);
  await expect(page).toHaveTitle("2048");
  expect(await update(page)).toBe("activated");
  await reload(page);
  await expect(page).toHaveTitle("Other");
  await expectGame(page, { moves: 7 });
});

/** Gives a list that gains an entry whenever the page loads. */
function watchLoads(page) {
  const loads = [];
  page.on("load", () => loads.push(page.url()));
  return loads;
}

/** A record in a format that no release has yet, with its checksum right. */
function newerRecord() {
  const body = Buffer.from(played({ seed: 1 }, 9).record, "base64url").subarray(0, -4);
  body[0] = 99;
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(body));
  return Buffer.concat([body, checksum]).toString("base64url");
}

for (const kind of ["game", "beat"]) {
  test(`a newer #${kind} link fetches the release, and reloads once`, async ({ open, site }) => {
    const page = await firstVisit(open);
    const [hash, loads] = [`#${kind}=${newerRecord()}`, watchLoads(page)];
    deploy(site, OTHER);
    await followLink(page, hash);
    await expect(page).toHaveTitle("Other");
    // The other release is no newer in truth, and finds none that is.
    await expectText(page, "newer version of 2048");
    await click(page, "Close");
    await expectGame(page, { moves: 7 });
    expect(loads).toEqual([site.url + hash]);
  });
}

test("a newer save fetches the release, and reloads once no panel is open", async ({
  open,
  site,
}) => {
  const page = await firstVisit(open);
  await choose(page, "Settings");
  deploy(site, OTHER);
  const asked = page.waitForResponse((response) => response.url() === site.url);
  await sendProblem(page, "newer-save");
  await asked;
  await page.getByRole("checkbox", { name: "Sound" }).click();
  await expect(page).toHaveTitle("2048");
  await page.keyboard.press("Escape");
  await expect(page).toHaveTitle("Other");
});

test("a newer backup is refused, and then the release comes", async ({ open, site }) => {
  const page = await firstVisit(open);
  deploy(site, OTHER);
  await openFile(page, "2048-backup 99 0\n");
  await expectText(page, "newer version of 2048");
  await page.keyboard.press("Escape");
  await expect(page).toHaveTitle("Other");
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
