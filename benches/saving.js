// What a long game costs: a move with its save, and reopening, in Chromium. And a large library.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "game-2048-element/engine";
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
    window.memory ??= Object.values(made.instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return made;
  };
  addEventListener("game-change", () => (window.openedAt ??= performance.now()));`;

const TIME_MOVES = `(() => {
  const game = document.querySelector("game-2048");
  const [first, start] = [game.moves, performance.now()];
  for (let turn = 0; game.moves < first + 200; turn++) game.move(["left", "down", "right", "up"][turn % 4]);
  return (performance.now() - start) * 5;
})()`;

/** Notes the longest gap between two ticks of a timer, which is at least the longest task. */
const WATCH_TASKS = `{
  let last = performance.now();
  window.longestTask = 0;
  setInterval(() => {
    longestTask = Math.max(longestTask, performance.now() - last);
    last = performance.now();
  });
}`;

/**
 * Plays a whole game, and gives the time from its last move until the Finished list shows it.
 * @param {number} seed
 */
function timeFinish(seed) {
  const [game, moves] = [new Game({ seed }), /** @type {string[]} */ ([])];
  for (let turn = 0; !game.over; turn++) {
    const direction = /** @type {const} */ (["left", "down", "right", "up"])[turn % 4] ?? "up";
    if (game.move(direction)) moves.push(direction);
  }
  return `(async () => {
    const game = document.querySelector("game-2048");
    const firstRow = () => document.querySelector("[aria-label=Finished] li");
    game.newGame({ size: 4, seed: ${seed} });
    for (const direction of ${JSON.stringify(moves.slice(0, -1))}) game.move(direction);
    // Until the database has those moves.
    await new Promise((resolve) => setTimeout(resolve, 1200));
    const [before, start] = [firstRow(), performance.now()];
    game.move("${moves.at(-1)}");
    await new Promise((resolve) =>
      new MutationObserver(() => firstRow() !== before && resolve()).observe(document.body, { childList: true, subtree: true }));
    if (firstRow().querySelector("b").textContent !== "${game.score}") throw new Error("Another game is listed.");
    return performance.now() - start;
  })()`;
}

/**
 * A large library, as a player meets it: the import of a file, and the lists after a game.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
export async function benchLibraryScale(browser, url) {
  /** @param {number} games */
  async function importInto(games) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(url);
    await page.locator("#ranking :is(li, .invitation)").first().waitFor();
    const choosing = page.waitForEvent("filechooser");
    await page.locator("#menu").click();
    for (const name of ["Games", "Open a file"])
      await page.getByRole("button", { name, exact: true }).click();
    // From the disk: a buffer would be unpacked by a script in the page.
    const file = join(ROOT, "target", "bench-backup.txt");
    writeFileSync(file, backupOf(games));
    await page.evaluate(WATCH_TASKS);
    const start = performance.now();
    await (await choosing).setFiles(file);
    await page.getByText("The backup added").waitFor({ timeout: 300_000 });
    const importing = performance.now() - start;
    await page.locator("[aria-label=Finished]").waitFor();
    const longestTask = Number(await page.evaluate("longestTask"));
    await page.reload();
    await page.locator("[aria-label=Finished]").waitFor();
    const listing = Number(await page.evaluate("performance.now()"));
    return { page, longestTask, importing, listing, refreshes: /** @type {number[]} */ ([]) };
  }

  const [few, some, many] = [
    await importInto(100),
    await importInto(1000),
    await importInto(10_000),
  ];
  await some.page.close();
  report("An import of 10,000 games, against 1,000, ms", {
    ours: many.importing,
    baseline: some.importing,
    reach: "10×",
  });
  report("A visit's first list of 10,000 games, against 1,000, ms", {
    ours: many.listing,
    baseline: some.listing,
    reach: "10×",
  });
  for (let seed = 1; seed <= 9; seed++) {
    for (const { page, refreshes } of [few, many])
      refreshes.push(Number(await page.evaluate(timeFinish(seed))));
  }
  report("Last move to the lists, 10,000 games against 100, ms", {
    ours: median(many.refreshes),
    baseline: median(few.refreshes),
    reach: "2×",
  });
  report("Longest task in an import of 10,000 games, ms", { ours: many.longestTask, reach: "100" });
  await Promise.all([few.page.close(), many.page.close()]);
}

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

  // The longest game that is still written whole at every move.
  report("  at move 47,000", { ours: await moveCost(47_000), baseline });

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
      await page.locator("#ranking :is(li, .invitation)").first().waitFor();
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
  await benchLibraryScale(browser, site.url);
  await browser.close();
  site.close();
}
