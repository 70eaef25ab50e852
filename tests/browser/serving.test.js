import assert from "node:assert/strict";
import { ROOT, which } from "../../scripts/lib/shell.js";
import { startServer, succeed } from "../support/processes.js";
import { serve } from "../support/server.js";
import { OPEN_BOARD, browserTest, load, read } from "../support/site.js";

async function assertPlays(page) {
  await load(page, OPEN_BOARD);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await read(page, "moves"), 1);
  assert.ok(await page.evaluate(() => game.hint()));
}

browserTest("dist/ plays under a sub-path of Python's file server", async ({ open, t }) => {
  if (!which("python3")) return t.skip("python3 is missing");
  const url = await startServer(t, "python3", [
    "-u",
    "-m",
    "http.server",
    "0",
    "--bind",
    "127.0.0.1",
  ]);
  await assertPlays(await open(`${url}dist/`));
});

browserTest("the unbuilt index.html says what to run", async ({ context, t }) => {
  const source = await serve(ROOT);
  t.after(() => source.close());
  const page = await context.newPage();
  await page.goto(source.url);
  assert.ok(await page.getByText("npm start").isVisible());
});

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
