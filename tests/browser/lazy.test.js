// dist/embed/lazy.js, the element that loads its larger parts on first use.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { COUNTED_FILES } from "../../scripts/lib/budget.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { serve } from "../support/server.js";
import { OPEN_BOARD, browserTest, click, hostPage, library } from "../support/site.js";
import { listen, load, play, read, site } from "../support/site.js";

const DIST = join(ROOT, "dist");
const COUNTED = JSON.parse(readFileSync(COUNTED_FILES, "utf8"));
const EMBED_FILES = readdirSync(join(DIST, "embed"), { recursive: true })
  .map((name) => `embed/${name.replaceAll("\\", "/")}`)
  .filter((name) => name.endsWith(".js"));
const GAME = "<game-2048></game-2048>";

const script = (server, name) => `<script type="module" src="${server.url}embed/${name}"></script>`;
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

for (const [name, address] of [
  ["site", (server) => server.url],
  ["embed", (server) => hostPage(script(server, "lazy.js") + GAME)],
]) {
  browserTest(`the ${name} starts with only the files that its size counts`, async (test) => {
    const server = await otherOrigin(test.t);
    const isUncounted = ({ origin, pathname }) =>
      `${origin}/` === server.url && !COUNTED[name].includes(pathname.slice(1) || "index.html");
    // These requests are never answered.
    await test.context.route(isUncounted, () => {});
    const page = await test.context.newPage();
    await page.goto(address(server), { waitUntil: "commit" });
    await page.locator(".tile-2, .tile-4").first().waitFor();
    assert.deepEqual(
      server.requests.map(({ path }) => path.slice(1)).sort(),
      COUNTED[name].toSorted(),
    );
  });
}

browserTest("from another origin, it loads the rest on first use", async ({ open, t }) => {
  const server = await otherOrigin(t);
  const page = await open(hostPage(script(server, "lazy.js?v=2") + GAME));
  const later = server.requests.slice(COUNTED.embed.length).map(({ path }) => path);
  assert.match(later.join(), /^\/embed\/lazy\/layers-[\w-]+\.js$/);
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
