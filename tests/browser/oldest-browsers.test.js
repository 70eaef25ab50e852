// The oldest browsers cannot be installed here, so Chromium is given what they lack.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { OPEN_BOARD, browserTest, hostPage, library } from "../support/site.js";
import { load, play, reload, site, until } from "../support/site.js";
import { untilStored } from "../support/storage.js";

/** Before 115, Chrome compiles no more than 4 KB of wasm at once on a page's main thread. */
function likeChrome111() {
  const refuse = () => {
    throw new RangeError("WebAssembly.Compile is disallowed on the main thread");
  };
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => (bytes.length > 4096 ? refuse() : new Module(bytes)),
  });
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: refuse });
}

const PAGES = {
  "the site": () => "",
  "lazy.js": () => "embed/",
  "game-2048.js": () => hostPage("SCRIPT<game-2048></game-2048>"),
};

for (const [name, address] of Object.entries(PAGES)) {
  browserTest(`in Chrome 111, ${name} reads, hints and keeps a game`, async ({ open, context }) => {
    await context.addInitScript(likeChrome111);
    const page = await open(address());
    await load(page, OPEN_BOARD);
    assert.ok(await page.evaluate(() => game.hint()));
    await play(page, Infinity);
    assert.equal((await library(page, "games")).length, 1);
    if (name === "the site") await page.getByText("Top scores, 4×4").waitFor();
  });
}

browserTest("in Chrome 111, the engine works after init()", async ({ open, context }) => {
  await context.addInitScript(likeChrome111);
  site.pages.set("/engine.js", { body: readFileSync(join(ROOT, "lib", "engine.js")) });
  const page = await open();
  const gain = (isAwaited) =>
    page.evaluate(async (isAwaited) => {
      const { init, slide } = await import("/engine.js");
      if (isAwaited) await init();
      return slide([2, 2, ...Array(14).fill(0)], "left").gain;
    }, isAwaited);
  await assert.rejects(gain(false), /disallowed on the main thread/);
  assert.equal(await gain(true), 4);
});

/** It has no ARIA properties, and cannot list its databases. */
function likeFirefox113() {
  for (const name of Object.getOwnPropertyNames(Element.prototype))
    if (/^(role$|aria)/.test(name)) delete Element.prototype[name];
  delete IDBFactory.prototype.databases;
}

browserTest(
  "in Firefox 113, roles and labels are there",
  { locale: "de" },
  async ({ open, context }) => {
    await context.addInitScript(likeFirefox113);
    const page = await open();
    await play(page, Infinity);
    for (const selector of [
      "[role=timer]",
      ".on-over .card[aria-label]",
      "#games:not([aria-label=Games])",
    ])
      await page.locator(selector).waitFor({ state: "attached" });
  },
);

browserTest(
  "in Firefox 113, a game that only the database has comes back",
  async ({ open, context }) => {
    await context.addInitScript(likeFirefox113);
    const page = await open("embed/");
    await play(page, 9);
    await untilStored(page);
    // As after a crash, before `localStorage` reached the disk.
    await context.addInitScript(() => localStorage.clear());
    await reload(page);
    await until(page, () => game.moves === 9);
  },
);
