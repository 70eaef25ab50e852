// What a visit downloads and when, and what shows when a download fails.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { toLetters } from "../../scripts/vite/common.js";
import { expect, test } from "../support/fixtures.js";
import { GAME, OPEN_BOARD, TIDY, WIN_AND_LOSE, branch, button, call } from "../support/game.js";
import { click, expectGame, expectPanels, expectText, library, load } from "../support/game.js";
import { nextFrame, play, press, problems, ready, reload, set, visit } from "../support/game.js";
import { DOWN, takeDown } from "../support/offline.js";
import { DIST, readText } from "../support/paths.js";
import { importSource } from "../support/source.js";
import { stored } from "../support/storage.js";

const FAILED = "Part of the game failed to download";

/** What a server has sent, without the hashes in the names. */
const sent = (server) =>
  [...new Set(server.requests.map(({ path }) => path.replace(/-[\w-]{8}(?=\.\w+$)/, "")))].sort();

/** The names of the coach's exports are in its wasm, which may be in letters, and in that wasm's glue. */
function holdsCoach({ path }) {
  const content = readFileSync(join(DIST, path));
  return ["rawcoach_", toLetters(Buffer.from("rawcoach_"))].some((name) => content.includes(name));
}

async function expectEverything(page) {
  await load(page, OPEN_BOARD);
  expect((await call(page, "hint")).trained).toBe(true);
  await play(page);
  expect(await library(page, "games", { over: true })).not.toEqual([]);
}

const SITE_ASSETS = ["first-paint.js", "index.css", "index.js", "starter.wasm"];

for (const [path, firstFiles] of [
  ["", [...SITE_ASSETS.map((name) => `/assets/${name}`), "/index.html"]],
  [
    "embed/",
    [
      "/embed/embed.css",
      "/embed/embed.js",
      "/embed/index.html",
      "/embed/lazy.js",
      "/embed/lazy/element.js",
    ],
  ],
]) {
  test(`/${path} shows its first tile with only its first files`, async ({ page, site }) => {
    const isLater = ({ pathname }) =>
      !["/", "/embed/", ...firstFiles].includes(pathname.replace(/-[\w-]{8}(?=\.\w+$)/, ""));
    // These requests are never answered.
    await page.route(isLater, () => {});
    await page.goto(path, { waitUntil: "commit" });
    await page.locator(".tile-2, .tile-4").first().waitFor();
    expect(sent(site)).toEqual(firstFiles);
    await expect(page.locator("#old")).toBeHidden();
  });

  test(`/${path} tells an older browser so, with no script`, async ({ page, site }) => {
    const html = readText(`dist/${path}index.html`).replaceAll('type="module"', 'type="unknown"');
    const sheet = path + /href="\.\/([^"]+\.css)/.exec(html)[1];
    // Each is what some older browser cannot parse.
    for (const feature of [/color-mix/g, /width ?>=/g]) {
      site.pages.set(`/${path}index.html`, { body: html.replace(feature, "unknown") });
      site.pages.set(`/${sheet}`, {
        body: readText(`dist/${sheet}`).replace(feature, "unknown"),
      });
      await page.goto(path);
      await expectText(page, "needs Chrome 111, Firefox 113, Safari 16.4 or later");
    }
  });
}

test("the site streams its wasm, and downloads screens and the coach on first use", async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    window.streamed = 0;
    WebAssembly.instantiateStreaming = (...all) =>
      instantiateStreaming(...all).then((made) => (window.streamed++, made));
  });
  await visit(page, "");
  await play(page);
  await page.locator(".game-row").first().waitFor();
  const later = () =>
    sent(site).filter((path) => /engine.wasm|panels|screens|weights|link-preview/.test(path));
  expect(later()).toEqual([]);
  await click(page, "Play again");
  await load(page, OPEN_BOARD);

  // The menu stays while a screen downloads, and keeps the keys.
  const held = new Promise((hold) => void page.route(/assets\/screens-/, hold));
  await click(page, "Menu", "Learn", "Lessons");
  await press(page, "ArrowLeft");
  await expectPanels(page, "Menu", "Learn");
  await expectGame(page, { moves: 0 });
  await (await held).continue();
  await expectPanels(page, "Lessons");
  expect(later()).toEqual(["/assets/engine.wasm", "/assets/panels.js", "/assets/screens.js"]);
  expect(await page.evaluate(() => window.streamed), "the starter, the board and the engine").toBe(
    3,
  );
  expect(site.requests.filter(holdsCoach)).toEqual([]);
});

test("the scripts that load first use none of the English that loads later", async () => {
  const { PANELS } = await importSource("www/locales/en/panels.ts");
  const { LAYERS } = await importSource("www/locales/en/layers.ts");
  const { COACH } = await importSource("www/locales/en/coach.ts");
  for (const [script, later] of Object.entries({ app: PANELS, index: { ...LAYERS, ...COACH } })) {
    const file = readdirSync(join(DIST, "assets")).find((name) =>
      RegExp(`^${script}-.{8}\\.js$`).test(name),
    );
    const calls = readText(`dist/assets/${file}`).matchAll(/\.text\(["`]([\w.-]+)/g);
    // A name that ends in a dot is the start of several.
    const isLater = (used) =>
      Object.keys(later).some((name) =>
        used.endsWith(".") ? name.startsWith(used) : name === used,
      );
    const used = Array.from(calls, ([, name]) => name);
    expect(used).not.toEqual([]);
    expect(used.filter(isLater)).toEqual([]);
  }
});

test("the link preview's picture is there, at its usual size", async ({ page, request }) => {
  await page.goto("");
  const path = await page.locator("meta[property='og:image']").getAttribute("content");
  const png = await (await request.get(path)).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});

test("lazy.js downloads no library for play, and the rest once, on first use", async ({
  open,
  host,
  site,
  serve,
}) => {
  const page = await open(host(GAME, { script: "lazy.js?v=2", server: await serve() }));
  for (let visits = 0; visits < 2; visits++) {
    await play(page, 10);
    await branch(page, 3);
    // The sync is the last thing that a change sets off.
    await stored(page);
    const forPlay = ["board-letters", "element", "keeper", "layers", "live-game"].map(
      (name) => `/embed/lazy/${name}.js`,
    );
    expect(sent(site)).toEqual(["/embed/lazy.js", ...forPlay]);
    site.requests.length = 0;
    await reload(page);
  }
  await library(page, "games");
  expect(site.requests.filter(holdsCoach)).toEqual([]);
  const progress = await page.evaluate(async () => {
    const steps = [];
    await game.hint({ onProgress: ({ done }) => steps.push(done) });
    return steps;
  });
  expect(progress.at(-1)).toBe(1);
  await expectEverything(page);
  expect(site.requests.filter(holdsCoach)).not.toEqual([]);
  expect(site.requests, "no file loads twice").toHaveLength(sent(site).length);
});

test("two hosts' scripts share a page, in either order", async ({ page, host, serve }) => {
  const said = [];
  page.on("console", (message) => said.push(message.text()));
  const other = await serve();
  for (const [script, second] of [
    ["lazy.js", "game-2048.js"],
    ["game-2048.js", "lazy.js"],
  ]) {
    await visit(
      page,
      host(`<script type="module" src="${other.url}embed/${second}"></script>${GAME}`, { script }),
    );
    await load(page, OPEN_BOARD);
    await play(page, 3);
    expect((await library(page, "games"))[0].moves).toBe(3);
  }
  expect(said.filter((text) => text.includes("game-2048"))).toEqual([]);
});

test("the site's weights are retried if they fail or are damaged", async ({ open, site }) => {
  const path = `/assets/${readdirSync(join(DIST, "assets")).find((name) => name.endsWith(".bin"))}`;
  const damaged = readFileSync(join(DIST, path)).fill(65, 5000, 5008);
  const page = await open();
  site.pages.set(path, DOWN);
  await click(page, "Hint");
  for (const next of [{ body: damaged, headers: { "cache-control": "max-age=1000" } }, undefined]) {
    await expectText(page.getByRole("alert"), "failed or was damaged");
    await play(page, 1);
    site.pages.set(path, next);
    await click(page, "Retry");
  }
  await expect(page.locator(".chosen")).toBeVisible();
  expect(await problems(page)).toEqual(["coach-failed", "coach-failed"]);
});

test("a mistake made while the coach loads is told once it has", async ({ page }) => {
  const held = new Promise((hold) => void page.route(/\.bin$/, hold));
  await visit(page, "");
  await set(page, { warn: true });
  await load(page, TIDY);
  await press(page, "ArrowUp");
  await expectGame(page, { moves: 1 });
  await (await held).continue();
  await expectText(page, "Your last move was a mistake.");
});

test("a later visit reads the unpacked weights, and unpacks them again if they are cut", async ({
  open,
}) => {
  const page = await open();
  await load(page, TIDY);
  const hint = await call(page, "hint");
  const kept = (change) =>
    page.evaluate(async (change) => {
      const cache = await caches.open((await caches.keys())[0]);
      const [packed, unpacked] = await cache.keys();
      if (change === "drop the packed") await cache.delete(packed);
      if (change === "cut") await cache.put(unpacked ?? packed, new Response("cut"));
      return (await cache.keys()).length;
    }, change);
  for (const [change, count] of [
    ["drop the packed", 1],
    ["cut", 2],
  ]) {
    if (count === 1) await expect.poll(kept).toBe(2);
    await kept(change);
    await reload(page);
    expect(await call(page, "hint")).toEqual(hint);
    await expect.poll(kept).toBe(count);
  }
});

test("game-2048.js needs only the weights, and plays on while they fail", async ({
  page,
  host,
  site,
  serve,
}) => {
  site.pages.set("/embed/coach-weights.js", DOWN);
  await visit(page, host("<game-2048 warn></game-2048>", { server: await serve() }));
  await expectText(page.getByRole("alert"), "failed or was damaged");
  await load(page, TIDY);
  await page.locator(".board-grid").press("ArrowUp");
  await expectGame(page, { moves: 1 });

  await set(page, { warn: false, readonly: true, autoplay: true });
  await expect(call(page, "hint")).rejects.toThrow("failed or was damaged");
  await button(page, "Retry").waitFor();
  site.pages.clear();
  const held = new Promise((hold) => void page.route(/coach-weights/, hold, { times: 1 }));
  await click(page, "Retry");
  await expect(page.getByRole("progressbar", { name: "Loading the coach" })).toBeVisible();
  await (await held).continue();
  await page.waitForFunction(() => game.moves > 1);
  await library(page, "games");
  expect(sent(site)).toEqual(["/embed/coach-weights.js", "/embed/game-2048.js"]);
});

test("Retry brings up the game and its link, however the wasm failed", async ({ page, site }) => {
  const failures = [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 503 }),
    async (route) => {
      const body = (await (await route.fetch()).body()).subarray(0, 999);
      await route.fulfill({ body, contentType: "application/wasm" });
    },
  ];
  for (const fail of failures) {
    await page.route("**/*.wasm", fail);
    await page.goto("about:blank");
    await page.goto(`${site.url}#seed=7&size=3x4`);
    await expectText(page, "game failed to download");
    await expect(button(page, "Retry")).toBeInViewport();
    await page.unroute("**/*.wasm");
  }
  await button(page, "Retry").click();
  await expectText(page, "Top scores, 3×4");
});

test("the board's script comes on Retry", async ({ page, site }) => {
  takeDown(site, "live-game");
  await page.goto("");
  await expectText(page, FAILED);
  site.pages.clear();
  await click(page, "Retry");
  await ready(page);
  await expectEverything(page);
});

test("the app's failure is said, a second one reloads the page, and the link still opens", async ({
  page,
  site,
}) => {
  takeDown(site, "app");
  await page.goto("#seed=7&size=3x4");
  await expectText(page.getByRole("alert"), FAILED);
  await Promise.all([page.waitForEvent("load"), button(page, "Retry").click()]);
  await expectText(page.getByRole("alert"), FAILED);
  site.pages.clear();
  await button(page, "Retry").click();
  await expectText(page, "Top scores, 3×4");
  await expect(page.getByText(FAILED)).toHaveCount(0);
});

for (const name of ["screens", "engine"]) {
  test(`a screen comes on Retry, after ${name} failed`, async ({ open, site }) => {
    takeDown(site, name);
    const page = await open();
    await click(page, "Menu", "Learn", "Lessons");
    await expectText(page.getByRole("alert"), FAILED);
    site.pages.clear();
    await click(page, "Retry");
    await expect(page.locator(".lesson-list")).toBeVisible();
    await expect(page.getByText(FAILED)).toHaveCount(0);
  });
}

test("the menu comes on Retry, after the panels failed", async ({ open, site }) => {
  takeDown(site, "panels");
  const page = await open();
  await click(page, "Menu");
  await expectText(page.getByRole("alert"), FAILED);
  site.pages.clear();
  await click(page, "Retry");
  await expectPanels(page, "Menu");
});

test("the board's cards come on Retry", async ({ page, site }) => {
  takeDown(site, "layers");
  await page.goto("");
  await expectText(page, FAILED);
  site.pages.clear();
  await click(page, "Retry");
  await ready(page);
  await expect(page.getByText(FAILED)).toHaveCount(0);
});

test("a move asks again for every part of the board that is missing", async ({ page, site }) => {
  takeDown(site, "layers|sound|face-styles");
  await page.goto("");
  await expectText(page, FAILED);
  await load(page, WIN_AND_LOSE);
  const answers = () =>
    Promise.all([/sound/, /face-styles/].map((name) => page.waitForResponse(name)));
  await Promise.all([answers(), set(page, { sound: true, faces: { 2: { text: "a" } } })]);
  await nextFrame(page);
  site.pages.clear();
  await Promise.all([answers(), press(page, "ArrowLeft")]);
  await expect(button(page, "Play again")).toBeVisible();
  await expect(page.getByText(FAILED)).toHaveCount(0);
});

test("a call whose code failed to download rejects, and the next tries again", async ({
  open,
  site,
}) => {
  takeDown(site, "engine|game-library|coach|board-coach");
  const page = await open();
  const codeOf = (call) => page.evaluate(`${call}.catch((error) => error.code)`);
  expect(await codeOf("game.library.games()")).toBe("download-failed");
  expect(await codeOf(`game.load("${OPEN_BOARD}")`)).toBe("download-failed");
  expect(await codeOf("game.hint()")).toBe("download-failed");
  site.pages.clear();
  takeDown(site, "coach");
  expect(await codeOf("game.hint()")).toBe("coach-failed");
  await click(page, "Hint");
  await expectText(page.getByRole("alert"), "The coach's download failed");
  site.pages.clear();
  await click(page, "Retry");
  await expect(page.locator(".advice.shown")).toBeVisible();
  await expectEverything(page);
});
