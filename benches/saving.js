// What a long game costs: a move with its save, and reopening, in Chromium.
import { join } from "node:path";
import { ROOT } from "../scripts/lib/shell.js";
import { backupOf } from "../tests/support/backups.js";
import { launchChromium } from "../tests/support/browsers.js";
import { serve } from "../tests/support/server.js";
import { circled } from "./games.js";
import { median, report } from "./report.js";

/** Keeps hold of the board's wasm memory, and of how long the game took to open. */
const PROBE = `
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const made = await instantiate(...args);
    window.memory = Object.values(made.instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return made;
  };
  addEventListener("game-change", () => (window.openedAt ??= performance.now()));`;

const TIME_MOVES = `(() => {
  const game = document.querySelector("game-2048");
  const [first, start] = [game.moves, performance.now()];
  for (let turn = 0; game.moves < first + 200; turn++) game.move(["left", "down", "right", "up"][turn % 4]);
  return (performance.now() - start) * 5;
})()`;

export default async function benchSaving() {
  const [site, browser] = [await serve(join(ROOT, "dist")), await launchChromium()];

  /** @param {number} moves */
  async function pageAt(moves) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(PROBE);
    await page.goto(site.url);
    const { record } = circled({ size: 8, seed: 1 }, moves);
    await page.evaluate(`document.querySelector("game-2048").load("${record}")`);
    return page;
  }

  /** @param {number} moves */
  async function moveCost(moves) {
    const page = await pageAt(moves);
    const costs = [];
    for (let round = 0; round < 15; round++) {
      await page.evaluate(`document.querySelector("game-2048").seek(${moves})`);
      costs.push(Number(await page.evaluate(TIME_MOVES)));
    }
    await page.close();
    return median(costs);
  }

  const baseline = await moveCost(100);
  report("A saved 8×8 move at move 100,000, against move 100, µs", {
    ours: await moveCost(100_000),
    baseline,
    reach: "1.5×",
  });

  for (const moves of [250_000, 500_000, 1_000_000, 2_000_000]) {
    const page = await pageAt(moves);
    await page.reload();
    await page.evaluate(`document.querySelector("game-2048").ready`);
    const name = `Reopening ${moves.toLocaleString("en")} moves`;
    report(`${name}, ms from navigation`, {
      ours: Number(await page.evaluate("openedAt")),
      reach: moves === 1e6 ? "1,000" : "",
    });
    report("  wasm memory, MB", {
      ours: Number(await page.evaluate("memory.buffer.byteLength")) / 1e6,
    });
    await page.close();
  }

  /** @param {number} games */
  async function withLibrary(games) {
    const page = await pageAt(100);
    await page.evaluate(
      `document.querySelector("game-2048").library.import(${JSON.stringify(backupOf(games))})`,
    );
    const [opened, costs] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let round = 0; round < 7; round++) {
      await page.reload();
      await page.getByText("Statistics").waitFor();
      opened.push(Number(await page.evaluate("openedAt")));
      costs.push(Number(await page.evaluate(TIME_MOVES)));
    }
    await page.close();
    return { opened: median(opened), cost: median(costs) };
  }

  const [few, many] = [await withLibrary(1), await withLibrary(10_000)];
  report("First paint with 10,000 stored games, against 1, ms", {
    ours: many.opened,
    baseline: few.opened,
  });
  report("A move with 10,000 stored games, against 1, µs", { ours: many.cost, baseline: few.cost });
  await browser.close();
  site.close();
}
