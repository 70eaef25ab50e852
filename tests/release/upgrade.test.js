// The first release's own built site is served, then dist/ takes its place.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { serve } from "../support/server.js";
import { WITH_WORKER, cacheNames, cachedPaths, updateWorker } from "../support/service-worker.js";
import { browserTest, eventually, library, play, read, reload, until } from "../support/site.js";

const RELEASE = join(ROOT, "tests/fixtures/release-1/site");
const ASSETS = readdirSync(join(RELEASE, "assets")).map((name) => `assets/${name}`);
/** The fixture leaves out the release's weights, and today's stand in for them. */
const WEIGHTS = "assets/weights-x6bViEM9.bin";

const hint = (page) => page.evaluate(async () => (await game.hint()).trained);
const movesOfGames = async (page) =>
  (await library(page, "games")).map(({ moves }) => moves).sort((a, b) => a - b);

/** `deploy()` replaces the release, so that none of its files is left on the server. */
async function serveRelease(t) {
  const server = await serve(join(ROOT, "dist"));
  t.after(() => server.close());
  for (const path of [...readdirSync(RELEASE).filter((name) => name !== "assets"), ...ASSETS])
    server.pages.set(`/${path}`, { body: readFileSync(join(RELEASE, path)) });
  server.pages.set(`/${WEIGHTS}`, { body: readFileSync(join(ROOT, "www/coach/weights.bin")) });
  return { ...server, deploy: () => server.pages.clear() };
}

const LONG = { ...WITH_WORKER, timeout: 300_000 };

browserTest("an upgrade loses no tab, game or coach", LONG, async ({ open, t }) => {
  const server = await serveRelease(t);
  const first = await open(server.url);
  await until(first, () => navigator.serviceWorker.controller);
  await play(first, 12);
  await hint(first);
  await first.evaluate(() => game.newGame());
  await play(first, 7);
  const [releaseCache, coachCache] = await cacheNames(first);
  assert.match(coachCache, /^game-2048-coach /);
  await first.close();

  // This tab has not loaded the coach's code yet.
  const old = await open(server.url);
  await old.evaluate(() => (window.wasNeverReloaded = true));
  server.deploy();
  assert.equal(await updateWorker(old), "activated");

  const second = await open(server.url);
  const scriptOf = (page) => page.locator("script[src]").first().getAttribute("src");
  assert.notEqual(await scriptOf(second), await scriptOf(old));
  assert.deepEqual(await movesOfGames(second), [7, 12]);
  await second.evaluate(() => game.newGame());
  await play(second, 3);
  await reload(second);
  await second.close();
  server.close();

  const missing = await old.evaluate(async (paths) => {
    const responses = await Promise.all(paths.map((path) => fetch(path).catch(() => undefined)));
    return paths.filter((_, at) => !responses[at]?.ok);
  }, ASSETS);
  assert.deepEqual(missing, []);
  assert.deepEqual(await movesOfGames(old), [3, 7, 12]);
  assert.ok(await hint(old));
  assert.ok(await old.evaluate(() => window.wasNeverReloaded));
  await old.close();

  const last = await open(server.url);
  await eventually(async () => !(await cacheNames(last)).includes(releaseCache));
  assert.equal((await cacheNames(last)).length, 2);
  assert.ok((await cachedPaths(last)).includes(WEIGHTS));
  assert.deepEqual([await read(last, "moves"), await movesOfGames(last)], [3, [3, 7, 12]]);
  if (existsSync(join(ROOT, "dist", WEIGHTS))) assert.ok(await hint(last));
  else t.diagnostic("The weights have changed since the release, so the coach needs a download.");
});
