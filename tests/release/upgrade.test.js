// An earlier release's own built site is served, then dist/ takes its place.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { RELEASES, assetsOf, serveRelease } from "../support/releases.js";
import { serve } from "../support/server.js";
import { WITH_WORKER, cacheNames, cachedPaths, updateWorker } from "../support/service-worker.js";
import { browserTest, eventually, library, play, read, reload, until } from "../support/site.js";

/** The fixture leaves out the release's weights, and today's stand in for them. */
const WEIGHTS = "assets/weights-x6bViEM9.bin";

const hint = (page) => page.evaluate(async () => (await game.hint()).trained);
const movesOfGames = async (page) =>
  (await library(page, "games")).map(({ moves }) => moves).sort((a, b) => a - b);

/** `deploy()` replaces the release, so that none of its files is left on the server. */
async function serveBeforeDeploy(t, release) {
  const server = await serve(join(ROOT, "dist"));
  t.after(() => server.close());
  serveRelease(server, release, "");
  server.pages.set(`/${WEIGHTS}`, { body: readFileSync(join(ROOT, "www/coach/weights.bin")) });
  return { ...server, deploy: () => server.pages.clear() };
}

const LONG = { ...WITH_WORKER, timeout: 300_000 };

async function upgrade(release, { open, t }) {
  const server = await serveBeforeDeploy(t, release);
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
  }, assetsOf(release));
  assert.deepEqual(missing, []);
  // The database is now closed to it, so its moves wait in `localStorage`.
  await play(old, 2);
  assert.ok(await hint(old));
  assert.ok(await old.evaluate(() => window.wasNeverReloaded));
  await old.close();

  const last = await open(server.url);
  await eventually(async () => !(await cacheNames(last)).includes(releaseCache));
  assert.equal((await cacheNames(last)).length, 2);
  assert.ok((await cachedPaths(last)).includes(WEIGHTS));
  assert.deepEqual([await movesOfGames(last), await read(last, "moves")], [[3, 9, 12], 3]);
  if (existsSync(join(ROOT, "dist", WEIGHTS))) assert.ok(await hint(last));
  else t.diagnostic("The weights have changed since the release, so the coach needs a download.");
}

for (const release of RELEASES)
  browserTest(`an upgrade from ${release} loses no tab, game or coach`, LONG, (tools) =>
    upgrade(release, tools),
  );
