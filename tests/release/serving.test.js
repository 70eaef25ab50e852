import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, which } from "../../scripts/lib/shell.js";
import { startServer, succeed } from "../support/processes.js";
import { serve } from "../support/server.js";
import { OPEN_BOARD, browserTest, load, read } from "../support/site.js";

const NO_PYTHON = !which("python3") && "python3 is missing";

const startPythonServer = (t) =>
  startServer(t, "python3", ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]);

async function assertPlays(page) {
  await load(page, OPEN_BOARD);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await read(page, "moves"), 1);
  assert.ok(await page.evaluate(() => game.hint()));
}

browserTest("dist/ plays under a sub-path of Python's file server", async ({ open, t }) => {
  if (NO_PYTHON) return t.skip(NO_PYTHON);
  const url = await startPythonServer(t);
  await assertPlays(await open(`${url}dist/`));
});

browserTest("the unbuilt index.html says what to run", async ({ context, t }) => {
  const source = await serve(ROOT);
  t.after(() => source.close());
  const page = await context.newPage();
  await page.goto(source.url);
  assert.ok(await page.getByText("npm start").isVisible());
});

browserTest(
  "wasm-pack's package is typed, and its example plays under Python's file server",
  { timeout: 600_000 },
  async ({ context, t }) => {
    if (NO_PYTHON) return t.skip(NO_PYTHON);
    succeed("wasm-pack", ["build", "--target", "web"]);
    // `InitOutput` lists the module's bare exports, as wasm-bindgen sees them.
    const types = readFileSync(join(ROOT, "pkg", "game2048.d.ts"), "utf8");
    const api = types
      .replace(/export interface InitOutput \{.*?\n\}/s, "")
      .replace(/\/\*.*?\*\//gs, "");
    assert.doesNotMatch(api, /\bany\b/);
    const url = await startPythonServer(t);
    const page = await context.newPage();
    const cells = async () => (await page.locator(".grid-cell").allTextContents()).join();
    await page.goto(`${url}examples/wasm-pack/`);
    await page.locator(".tile-2, .tile-4").first().waitFor();
    for (const key of "asdwasdwasdwasdw") await page.keyboard.press(key);
    const [played, score] = [await cells(), await page.locator(".js-score").textContent()];
    await page.reload();
    await page.locator(".grid-cell").first().waitFor();
    assert.deepEqual([await cells(), Number(score) > 0], [played, true]);
    await page.getByRole("button", { name: "New game" }).click();
    assert.deepEqual(await page.locator("b").allTextContents(), ["0", score]);
    const moves = await page.evaluate(async () => {
      const { Game } = await import("/pkg/game2048.js");
      const game = new Game({ seed: 1 });
      ["left", "down", "right"].some((direction) => game.move(direction));
      return Game.parse(game.record).moves;
    });
    assert.equal(moves, 1);
    const [exported, slid, spawned] = await page.evaluate(async () => {
      const pkg = await import("/pkg/game2048.js");
      const cells = Uint8Array.of(2, 2, 0, 4, 2, 4, 2, 4);
      return [Object.keys(pkg), pkg.slide(cells, "left", "2x4"), pkg.spawns(cells)[1]];
    });
    assert.equal(
      String(exported),
      "Game,MountedBoard,_private,default,initSync,mount,slide,spawns",
    );
    assert.deepEqual(slid, { cells: [4, 4, 0, 0, 2, 4, 2, 4], gain: 4, moved: true });
    assert.deepEqual(spawned, { square: 2, value: 4, chance: 0.1 });
  },
);

for (const flags of [["--target", "web"], []]) {
  const build = ["build", ...flags];
  browserTest(
    `wasm-pack ${build.join(" ")}, then the serve script, plays`,
    { timeout: 600_000 },
    async ({ open, t }) => {
      succeed("wasm-pack", build);
      const url = await startServer(t, process.execPath, [
        "scripts/serve.js",
        "--host",
        "127.0.0.1",
        "--port",
        "0",
      ]);
      await assertPlays(await open(url));
    },
  );
}
