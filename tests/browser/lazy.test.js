// The site and dist/embed/lazy.js load their larger parts on first use.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { serve } from "../support/server.js";
import { WITH_WORKER } from "../support/service-worker.js";
import { OPEN_BOARD, browserTest, click, hostPage, library } from "../support/site.js";
import { listen, load, play, read, site, until } from "../support/site.js";
import { branch, untilStored } from "../support/storage.js";

const DIST = join(ROOT, "dist");
/** All that the first tile needs. */
const FIRST_FILES = {
  site: ["/assets/board_bg.wasm", "/assets/index.js", "/index.html"],
  embed: ["/embed/lazy.js", "/embed/lazy/element.js"],
};
/** What an embed loads by itself, after the first tile. */
const SOON_FILES = [
  "/embed/lazy/checkpoints.js",
  "/embed/lazy/layers.js",
  "/embed/lazy/open-database.js",
];
const EMBED_FILES = readdirSync(join(DIST, "embed"), { recursive: true })
  .map((name) => `embed/${name.replaceAll("\\", "/")}`)
  .filter((name) => name.endsWith(".js"));
const GAME = "<game-2048></game-2048>";

const script = (server, name) => `<script type="module" src="${server.url}embed/${name}"></script>`;
const withoutHash = (path) => path.replace(/-[\w-]{8}(?=\.\w+$)/, "");
const hint = (page) => page.evaluate(() => game.hint());

async function otherOrigin(t) {
  const server = await serve(DIST);
  t.after(() => server.close());
  return server;
}

async function assertHasEverything(page) {
  await load(page, OPEN_BOARD);
  assert.ok((await hint(page)).trained);
  await play(page, Infinity);
  assert.deepEqual(
    (await library(page, "games")).map(({ over }) => over),
    [true],
  );
}

/** The names of the coach's exports are in its wasm, which may be in hex, and in that wasm's glue. */
function holdsCoach({ path }) {
  const content = readFileSync(join(DIST, path));
  return ["utf8", "hex"].some((as) => content.includes(Buffer.from("rawcoach_").toString(as)));
}

for (const [name, address] of [
  ["site", (server) => server.url],
  ["embed", (server) => hostPage(script(server, "lazy.js") + GAME)],
]) {
  browserTest(`the ${name} shows its first tile with only its first files`, async (test) => {
    const server = await otherOrigin(test.t);
    const isLater = ({ origin, pathname }) =>
      `${origin}/` === server.url && !["/", ...FIRST_FILES[name]].includes(withoutHash(pathname));
    // These requests are never answered.
    await test.context.route(isLater, () => {});
    const page = await test.context.newPage();
    await page.goto(address(server), { waitUntil: "commit" });
    await page.locator(".tile-2, .tile-4").first().waitFor();
    assert.deepEqual(
      server.requests.map(({ path }) => withoutHash(path)).sort(),
      FIRST_FILES[name],
    );
  });

  browserTest(
    `the ${name} downloads no code of the coach's until it is asked`,
    WITH_WORKER,
    async (test) => {
      const server = await otherOrigin(test.t);
      const page = await test.open(address(server));
      await play(page, Infinity);
      await library(page, "games");
      if (name === "site") {
        await until(page, () => navigator.serviceWorker.controller);
        await page.getByText("Top scores").first().waitFor();
      }
      assert.deepEqual(server.requests.filter(holdsCoach), []);
      await load(page, OPEN_BOARD);
      await hint(page);
      assert.ok(server.requests.some(holdsCoach));
    },
  );
}

browserTest("an embed downloads no library for moves and undos, on any visit", async (test) => {
  const server = await otherOrigin(test.t);
  const address = hostPage(script(server, "lazy.js") + GAME);
  const downloaded = () =>
    [...new Set(server.requests.map(({ path }) => withoutHash(path)))].sort();
  const forPlay = [...FIRST_FILES.embed, ...SOON_FILES].sort();
  let page;
  for (const moves of [0, 13, 26]) {
    await page?.close();
    page = await test.open(address);
    assert.equal(await read(page, "moves"), moves);
    await play(page, 10);
    await untilStored(page);
    await branch(page, 3);
    await play(page, 5);
    // The checkpoint is the last thing that a change sets off.
    await untilStored(page);
    assert.deepEqual(downloaded(), forPlay);
  }
  assert.equal((await library(page, "games")).length, 1);
  assert.notDeepEqual(downloaded(), forPlay);
});

browserTest("the site streams its wasm", async ({ open, context }) => {
  await context.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    window.streamed = [];
    WebAssembly.instantiateStreaming = async (response, imports) => {
      const result = await instantiateStreaming(response, imports);
      window.streamed.push(new URL(response.url).pathname);
      return result;
    };
  });
  const page = await open();
  await library(page, "games");
  await load(page, OPEN_BOARD);
  assert.deepEqual((await page.evaluate(() => window.streamed)).map(withoutHash).sort(), [
    "/assets/board_bg.wasm",
    "/assets/engine_bg.wasm",
    "/assets/library_bg.wasm",
  ]);
});

browserTest("the site tries again for each later wasm module", async ({ open, t }) => {
  const server = await otherOrigin(t);
  for (const name of readdirSync(join(DIST, "assets")))
    if (/^(engine|library|coach)_bg/.test(name))
      server.pages.set(`/assets/${name}`, { body: "", status: 503 });
  const page = await open(server.url);
  const codeOf = (call) => page.evaluate(`${call}.catch((error) => error.code)`);
  assert.equal(await codeOf("game.library.games()"), "download-failed");
  assert.equal(await codeOf(`game.load("${OPEN_BOARD}")`), "download-failed");
  assert.equal(await codeOf("game.hint()"), "coach-failed");
  server.pages.clear();
  await assertHasEverything(page);
});

browserTest("from another origin, it loads the rest on first use", async ({ open, t }) => {
  const server = await otherOrigin(t);
  const page = await open(hostPage(script(server, "lazy.js?v=2") + GAME));
  const later = server.requests.slice(FIRST_FILES.embed.length).map(({ path }) => path);
  assert.deepEqual(
    later.map(withoutHash).filter((path) => !SOON_FILES.includes(path)),
    [],
  );
  await assertHasEverything(page);
  const paths = server.requests.map(({ path }) => path);
  assert.ok(paths.includes("/embed/coach-weights.js"));
  assert.deepEqual(paths, [...new Set(paths)], "no file loads twice");
});

browserTest("game-2048.js needs only the weights beside it", async ({ open, t }) => {
  const server = await otherOrigin(t);
  await assertHasEverything(await open(hostPage(script(server, "game-2048.js") + GAME)));
  assert.deepEqual(
    server.requests.map(({ path }) => path),
    ["/embed/game-2048.js", "/embed/coach-weights.js"],
  );
});

browserTest("it tells the weights' progress, and can retry them", async ({ open, t }) => {
  const server = await otherOrigin(t);
  const page = await open(hostPage(script(server, "lazy.js") + GAME));
  server.pages.set("/embed/coach-weights.js", { body: "", status: 503 });
  await assert.rejects(hint(page));
  server.pages.clear();
  const steps = await page.evaluate(async () => {
    const steps = [];
    await game.hint({ onProgress: ({ done }) => steps.push(done) });
    return steps;
  });
  assert.equal(Math.max(...steps), 1);
});

const POLICY =
  "default-src 'none'; require-trusted-types-for 'script'; script-src 'self' 'wasm-unsafe-eval'";

browserTest("it plays and keeps games under the documented policy", async ({ open, context }) => {
  await context.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(event.violatedDirective),
    );
  });
  const headers = { "content-security-policy": POLICY };
  const page = await open(hostPage(script(site, "lazy.js") + GAME, { headers }));
  await load(page, OPEN_BOARD);
  await play(page, 3);
  assert.equal((await library(page, "games"))[0].moves, 3);
  assert.deepEqual(await page.evaluate(() => window.violations), []);
});

for (const names of [
  ["lazy.js", "game-2048.js"],
  ["game-2048.js", "lazy.js"],
  ["lazy.js", "lazy.js"],
]) {
  browserTest(`${names.join(" and another host's ")} share a page`, async (test) => {
    const warnings = [];
    test.context.on("console", (message) => warnings.push(message.text()));
    const scripts = script(site, names[0]) + script(await otherOrigin(test.t), names[1]);
    await assertHasEverything(await test.open(hostPage(scripts + GAME)));
    assert.deepEqual(
      warnings.filter((text) => text.includes("game-2048")),
      [],
    );
  });
}

browserTest("when a redeploy takes its chunks, it says so and plays on", async ({ open, t }) => {
  const server = await otherOrigin(t);
  const page = await open(hostPage(script(server, "lazy.js") + GAME));
  for (const name of EMBED_FILES) server.pages.set(`/${name}`, { body: "", status: 404 });
  const heard = await listen(page);
  await click(page, "Hint");
  await page.getByRole("alert").getByText(/\S/).first().waitFor();
  assert.ok((await heard()).some(({ name }) => name === "error"));
  await play(page, 3);
  assert.equal(await read(page, "moves"), 3);
});

browserTest("the iframe's page uses the light entry", async ({ open, t }) => {
  const server = await otherOrigin(t);
  await open(`${server.url}embed/`);
  const paths = server.requests.map(({ path }) => path);
  assert.ok(paths.includes("/embed/lazy.js") && !paths.includes("/embed/game-2048.js"));
});
