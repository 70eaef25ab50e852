import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeBuild } from "../../scripts/lib/offline.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { scratchFolder } from "../support/processes.js";
import {
  WITH_WORKER,
  buildWorker,
  cacheNames,
  cachedPaths,
  updateWorker,
} from "../support/service-worker.js";
import { serve } from "../support/server.js";
import {
  OPEN_BOARD,
  browserTest,
  eventually,
  library,
  load,
  play,
  read,
  reload,
  until,
} from "../support/site.js";

const built = (name) => readFileSync(join(ROOT, "dist", name), "utf8");
const nextWorker = { body: built("sw.js").replace(/version:\s*["'`]/, "$&next") };

async function firstVisit(open, t) {
  const server = await serve(ROOT);
  t.after(() => server.close());
  const page = await open(`${server.url}dist/`);
  await until(page, () => navigator.serviceWorker.controller);
  return { server, page };
}

browserTest(
  "after one visit it installs, opens and plays with the server stopped",
  { ...WITH_WORKER, launch: {} },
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
    server.pages.set("/dist/sw.js", nextWorker);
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
    await eventually(async () => (await cacheNames(page)).length === 1);
  },
);

const ENTRY = /<script[^>]* src="\.\/(assets\/[^"]+)"/.exec(built("index.html"))[1];
const NEXT_ENTRY = "assets/index-Next0000.js";
const nextPage = {
  body: built("index.html").replace("<title>2048", "<title>Next").replace(ENTRY, NEXT_ENTRY),
};

for (const [answer, missing] of Object.entries({
  404: { status: 404, body: "" },
  "a page in their place": { body: "<p>Not found", headers: { "content-type": "text/html" } },
})) {
  browserTest(
    `the cached build plays until a new page's assets arrive (${answer})`,
    WITH_WORKER,
    async ({ open, t }) => {
      const { server, page } = await firstVisit(open, t);
      await play(page, 7);
      server.pages.set("/dist/index.html", nextPage).set(`/dist/${NEXT_ENTRY}`, missing);
      await reload(page);
      assert.deepEqual([await page.title(), await read(page, "moves")], ["2048", 7]);
      server.pages.set(`/dist/${NEXT_ENTRY}`, { body: `import "../${ENTRY}";` });
      // A visit that the network answers too slowly gets the cached build too.
      await eventually(async () => (await reload(page), (await page.title()) === "Next"));
      assert.equal(await read(page, "moves"), 7);
    },
  );
}

browserTest("a half-done deploy does not install", WITH_WORKER, async ({ open, t }) => {
  const { server, page } = await firstVisit(open, t);
  server.pages.set("/dist/sw.js", nextWorker);
  server.pages.set(`/dist/${ENTRY}`, { body: "// Another build's file." });
  assert.equal(await updateWorker(page), "redundant");
  server.pages.delete(`/dist/${ENTRY}`);
  server.pages.set("/dist/index.html", nextPage);
  assert.equal(await updateWorker(page), "redundant");
  server.pages.delete("/dist/index.html");
  assert.equal(await updateWorker(page), "activated");
  server.close();
  await reload(page);
  assert.equal(await page.title(), "2048");
});

browserTest("caches that were cleared are refilled", WITH_WORKER, async ({ open, t }) => {
  const { server, page } = await firstVisit(open, t);
  const whole = await cachedPaths(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await reload(page);
  await eventually(async () => (await cachedPaths(page)).includes("index.html"));
  assert.deepEqual(await cachedPaths(page), whole);
  server.close();
  await reload(page);
  await load(page, OPEN_BOARD);
});

browserTest("it installs where folders' URLs are refused", WITH_WORKER, async ({ open, t }) => {
  const server = await serve(ROOT, { folderUrls: "refuse" });
  t.after(() => server.close());
  assert.equal((await fetch(`${server.url}dist/`)).status, 403);
  const page = await open(`${server.url}dist/index.html`);
  await until(page, () => navigator.serviceWorker.controller);
  // The installed app starts at the folder's URL.
  await play(await open(`${server.url}dist/`), 3);
  server.close();
  await reload(page);
  assert.equal(await read(page, "moves"), 3);
});

browserTest("it works where index.html redirects", WITH_WORKER, async ({ open, t }) => {
  const server = await serve(ROOT, { folderUrls: "require" });
  t.after(() => server.close());
  const page = await open(`${server.url}dist/index.html`);
  await until(page, () => navigator.serviceWorker.controller);
  await eventually(async () => (await open(`${server.url}dist/index.html`)).url().endsWith("/"));
  server.close();
  await reload(page);
  await load(page, OPEN_BOARD);
});

browserTest("a language is cached once used, and stays so", WITH_WORKER, async ({ open, t }) => {
  const [dist, locales] = [scratchFolder(), scratchFolder()];
  cpSync(join(ROOT, "dist"), dist, { recursive: true });
  const chunks = (hash) => ["xa", "xb-XB", "xc"].map((tag) => `assets/${tag}-${hash}.js`);
  const deploy = async (hash) => {
    for (const path of chunks(hash)) writeFileSync(join(dist, path), `export default "${hash}";`);
    await buildWorker(dist, describeBuild(dist, locales));
  };
  for (const tag of ["xa", "xb-XB", "xc"]) writeFileSync(join(locales, `${tag}.ts`), "");
  await deploy("First000");
  const server = await serve(dist);
  t.after(() => server.close());
  const page = await open(server.url);
  await until(page, () => navigator.serviceWorker.controller);
  const cached = async (hash) => (await cachedPaths(page)).filter((path) => path.includes(hash));
  const use = (path) => page.evaluate(async (path) => (await import(`/${path}`)).default, path);
  assert.deepEqual(await cached("First000"), []);

  const [used, usedBeforeTheWorker] = chunks("First000");
  await use(used);
  await page.evaluate((path) => {
    const payload = { urlsToCache: [path] };
    navigator.serviceWorker.controller.postMessage({ type: "CACHE_URLS", payload });
  }, usedBeforeTheWorker);
  await eventually(async () => (await cached("First000")).length === 2);

  await deploy("Second00");
  assert.equal(await updateWorker(page), "activated");
  assert.deepEqual(await cached("Second00"), chunks("Second00").slice(0, 2));
  server.close();
  await reload(page);
  assert.equal(await use(chunks("Second00")[0]), "Second00");
});

const hint = (page) => page.evaluate(async () => (await game.hint()).trained);
const cachesCoach = async (page) =>
  (await cachedPaths(page)).some((path) => path.includes("/coach_bg-"));

browserTest(
  "a coach that was used before the worker ran works offline",
  WITH_WORKER,
  async ({ open, context, t }) => {
    const server = await serve(join(ROOT, "dist"));
    t.after(() => server.close());
    await context.addInitScript(() => {
      if (!location.host) return;
      const { serviceWorker } = navigator;
      const register = serviceWorker.register.bind(serviceWorker);
      const allowed = new Promise((resolve) => (window.allowWorker = resolve));
      serviceWorker.register = (address) => allowed.then(() => register(address));
    });
    const page = await open(server.url);
    await hint(page);
    await page.evaluate(() => window.allowWorker());
    await until(page, () => navigator.serviceWorker.controller);
    const wanted = Object.keys(describeBuild().coach);
    await eventually(async () => {
      const cached = await cachedPaths(page);
      return wanted.every((path) => cached.includes(path));
    });
    server.close();
    await reload(page);
    assert.ok(await hint(page));
  },
);

browserTest(
  "a release caches the coach only for those who have used it",
  WITH_WORKER,
  async ({ open, t }) => {
    const { server, page } = await firstVisit(open, t);
    assert.equal(await cachesCoach(page), false);
    await hint(page);
    // As an earlier release left it: the weights, but none of the coach's files by today's names.
    await page.evaluate(async () => {
      for (const name of await caches.keys())
        if (!name.startsWith("game-2048-coach")) await caches.delete(name);
    });
    server.pages.set("/dist/sw.js", nextWorker);
    assert.equal(await updateWorker(page), "activated");
    server.close();
    await reload(page);
    assert.ok(await hint(page));
  },
);
