// The ways to play from a checkout: the plain game after `wasm-pack build`, and the site's source.
import { homedir } from "node:os";
import { join } from "node:path";
import { createServer } from "vite";
import { rustReload } from "../../scripts/vite/rust-reload.js";
import { examples } from "../support/docs.js";
import { expect, test } from "../support/fixtures.js";
import { expectGame, play, visit } from "../support/game.js";
import { ROOT, readText } from "../support/paths.js";
import { scratchFolder, succeed } from "../support/processes.js";

// They share pkg/ and cargo's lock.
test.describe.configure({ mode: "serial", timeout: 600_000 });

const PHONE = { width: 320, height: 454 };

const cellsOf = async (page) => (await page.locator(".grid-cell").allTextContents()).map(Number);
const scoresOf = async (page) => (await page.locator(".tally b").allTextContents()).map(Number);

async function openPlain(context, url, stored) {
  const page = await context.newPage();
  if (stored) {
    await page.goto(`${url}blank.html`);
    await page.evaluate(
      (stored) => (localStorage.clear(), Object.assign(localStorage, stored)),
      stored,
    );
  }
  await page.goto(url);
  await page.locator(".tile-2, .tile-4").first().waitFor();
  return page;
}

async function serveRoot(serve) {
  const server = await serve(ROOT);
  server.pages.set("/blank.html", { body: "<!doctype html><title>Blank</title>" });
  return server;
}

test("npm run serve plays the site's source, with its coach and embed/", async ({
  start,
  page,
}) => {
  const url = await start(process.execPath, [
    "scripts/serve.js",
    "--host",
    "127.0.0.1",
    "--port",
    "0",
  ]);
  for (const path of ["", "embed/"]) {
    await visit(page, url + path);
    await page.evaluate(() => game.newGame());
    await play(page, 2);
    await expectGame(page, { moves: 2 });
  }
  expect(await page.evaluate(async () => (await game.hint()).trained)).toBe(true);
});

test("an edit to Rust shows the compiler's message, and its mending reloads the page", async ({
  page,
}) => {
  let failure = new Error("Failed", { cause: "a slip of the pen" });
  const build = () => (failure ? Promise.reject(failure) : Promise.resolve());
  const server = await createServer({
    configFile: false,
    root: join(ROOT, "examples"),
    cacheDir: scratchFolder(),
    optimizeDeps: { noDiscovery: true },
    logLevel: "silent",
    plugins: [rustReload(build)],
    server: { host: "127.0.0.1", port: 0, preTransformRequests: false },
  });
  const edit = () => server.watcher.emit("all", "change", join(ROOT, "src/lib.rs"));
  await page.route("**/embed/**", (route) => route.fulfill({ contentType: "text/javascript" }));
  await page.goto(`${(await server.listen()).resolvedUrls.local[0]}two-games.html`);
  edit();
  await expect(page.locator("vite-error-overlay")).toContainText("a slip of the pen");
  failure = undefined;
  await Promise.all([page.waitForEvent("load"), edit()]);
  await expect(page.locator("vite-error-overlay")).toHaveCount(0);
  await server.close();
});

test("without pkg/, the page says what to run", async ({ browser, serve }) => {
  const [server, page] = [await serveRoot(serve), await browser.newPage()];
  server.pages.set("/pkg/package.json", { status: 404, body: "" });
  await Promise.all([page.waitForEvent("pageerror"), page.goto(server.url)]);
  await expect(page.getByText("wasm-pack build")).toBeVisible();
  await page.close();
});

for (const flags of [[], ["--target", "web"]]) {
  test(`after wasm-pack build ${flags.join(" ")}, the root plays`, async ({ context, serve }) => {
    succeed("wasm-pack", ["build", ...flags]);
    const { url } = await serveRoot(serve);
    const [page, other] = [await openPlain(context, url), await openPlain(context, url)];
    for (const key of "asdwasdwasdwasdw") await page.keyboard.press(key);
    const [cells, [score]] = [await cellsOf(page), await scoresOf(page)];
    expect(score).toBeGreaterThan(0);
    await expect.poll(() => cellsOf(other)).toEqual(cells);
    await page.reload();
    await expect.poll(() => cellsOf(page)).toEqual(cells);
    await page.getByRole("button", { name: "New game" }).click();
    expect(await scoresOf(page)).toEqual([0, score]);
  });
}

test("pkg/ is typed, and exports the engine and nothing private", async ({ context, serve }) => {
  // `InitOutput` lists the module's bare exports, as wasm-bindgen sees them.
  const types = readText("pkg/game2048.d.ts").replace(
    /export interface InitOutput \{.*?\n\}|\/\*.*?\*\//gs,
    "",
  );
  expect(types).not.toMatch(/\bany\b|Raw/);
  const page = await openPlain(context, (await serveRoot(serve)).url);
  const found = await page.evaluate(async () => {
    const pkg = await import("/pkg/game2048.js");
    const [game, cells] = [new pkg.Game({ seed: 1 }), Uint8Array.of(2, 2, 0, 4, 2, 4, 2, 4)];
    game.move(game.legalMoves()[0]);
    return [
      String(Object.keys(pkg)),
      pkg.Game.parse(game.record).moves,
      pkg.slide(cells, "left", "2x4"),
      pkg.spawns(cells)[1],
    ];
  });
  expect(found).toEqual([
    "Game,MountedBoard,default,initSync,mount,slide,spawns",
    1,
    { cells: [4, 4, 0, 0, 2, 4, 2, 4], gain: 4, moved: true },
    { square: 2, value: 4, chance: 0.1 },
  ]);
});

test("on a short phone, a swipe slides the tiles, and wins, and the game ends", async ({
  context,
  serve,
}) => {
  const { Game } = await import("game-2048-element/engine");
  const { record } = Game.parse("1024 1024 8 16 / 2 4 32 64 / 16 32 64 128 / 32 64 128 256");
  const page = await openPlain(context, (await serveRoot(serve)).url, {
    "game-2048-plain:game": `0 ${record}`,
  });
  await page.setViewportSize(PHONE);
  await expect(page.getByRole("button")).toBeInViewport({ ratio: 1 });
  await page.mouse.move(250, 200);
  await page.mouse.down();
  await page.mouse.move(150, 200);
  await page.mouse.up();
  await expect(page.locator(".grid-cell.slide").first()).toHaveCSS(
    "animation-name",
    /slide-left-1/,
  );
  await expect(page.getByRole("status")).toHaveText("No move is left.", { useInnerText: true });
  await expect(page.locator("main")).toHaveAttribute("data-won", "true");
  await expect(page.getByText("Game over")).toBeVisible();
});

test("a game and a best score that format 3 saved open whole", async ({ context, serve }) => {
  const { localStorage, expected } = JSON.parse(readText("tests/fixtures/plain-v3.json"));
  const page = await openPlain(context, (await serveRoot(serve)).url, localStorage);
  expect([await cellsOf(page), await scoresOf(page)]).toEqual([
    expected.cells,
    [expected.score, expected.best],
  ]);
  const seen = new Set([String(expected.cells)]);
  for (let turn = 0; turn <= expected.undone; turn++) {
    await page.keyboard.press("y");
    await page.reload();
    await page.locator(".tile-2").first().waitFor();
    seen.add(String(await cellsOf(page)));
  }
  expect([seen.size, (await scoresOf(page))[1]]).toEqual([1 + expected.undone, expected.best]);
});

test("no module names the folder of whoever built it", () => {
  for (const name of ["starter", "board", "mini", "library", "site", "engine", "coach"]) {
    const wasm = readText(`target/web/${name}.wasm`);
    for (const folder of [homedir(), ROOT])
      expect(wasm.includes(join(folder, "/")), name).toBe(false);
  }
});

test("the docs' dependency line brings a wasm crate no allocator or start function", () => {
  expect(examples("docs/rust.md", "toml")[0]).toContain("default-features = false");
  const crates = (...flags) =>
    succeed("cargo", ["tree", "--edges", "normal", "--target", "wasm32-unknown-unknown", ...flags]);
  // Both are in that crate.
  expect(crates()).toContain("game2048-js");
  expect(crates("--no-default-features")).not.toContain("game2048-js");
});

test("the crate builds natively without the web crates", () => {
  const crates = succeed("cargo", ["tree", "--edges", "normal", "--features", "coach"]);
  expect(crates).toMatch(/game2048-engine/);
  expect(crates).not.toMatch(/wasm-bindgen|js-sys|web-sys/);
});
