// What the coach costs: its download, its memory, a hint and a review.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { Game } from "game-2048-element/engine";
import { ROOT } from "../scripts/lib/shell.js";
import { launchChromium } from "../tests/support/browsers.js";
import { serve } from "../tests/support/server.js";
import { CIRCLE, coached, freshEngine } from "./games.js";
import { playedBy, rival, snake } from "./players.js";
import { median, report, timed } from "./report.js";

const MOVES = 1000;
const RIVAL_MOVES = 250;

const brotliSize = (/** @type {Buffer} */ bytes) => brotliCompressSync(bytes).length;

/**
 * A game with slips in it, since those are played out: every 25th move is thoughtless.
 * @param {import("game-2048-element/engine").Coach} coach
 */
function flawedGame(coach) {
  for (let seed = 0; ; seed++) {
    const game = new Game({ seed });
    while (game.moves < MOVES && !game.over) {
      if (game.moves % 25 === 24) CIRCLE.some((way) => game.move(way));
      else game.move(coach.hint(game.cells, { depth: 1 })?.direction ?? "up");
    }
    if (game.moves === MOVES) return game;
  }
}

/**
 * The baseline's time for positions spread along the same game.
 * @param {string} path
 * @param {Game} game
 */
async function rivalMs(path, game) {
  const player = await rival(path);
  return timed(() => {
    for (let at = 0; at < RIVAL_MOVES; at++) {
      game.seek((at * MOVES) / RIVAL_MOVES);
      player(game);
    }
  });
}

/** Runs in the page: the first hint, then twenty more and a review, watching for long tasks. */
const USE_COACH = `(async () => {
  const game = document.querySelector("game-2048");
  let longTasks = 0;
  new PerformanceObserver((list) => (longTasks += list.getEntries().length)).observe({ type: "longtask" });
  const times = [];
  for (let turn = 0; turn <= 20; turn++) {
    const start = performance.now();
    const { direction } = await game.hint();
    times.push(performance.now() - start);
    game.move(direction);
  }
  const asked = performance.now();
  let firstResults;
  await game.review({ onProgress: ({ review }) => review && (firstResults ??= performance.now() - asked) });
  return { first: times.shift(), slowest: Math.max(...times), firstResults, longTasks };
})()`;

const FIRST_HINT = `(async () => {
  const start = performance.now();
  await document.querySelector("game-2048").hint();
  return performance.now() - start;
})()`;

/** @param {string} record */
async function inBrowser(record) {
  const [site, browser] = [await serve(join(ROOT, "dist")), await launchChromium()];
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.goto(site.url);
  await page.evaluate(`document.querySelector("game-2048").load("${record}")`);
  await page.waitForLoadState("networkidle");
  const figures =
    /** @type {Record<"first" | "slowest" | "firstResults" | "longTasks", number>} */ (
      await page.evaluate(USE_COACH)
    );
  const laterFirsts = [];
  for (let visit = 0; visit < 5; visit++) {
    await page.reload({ waitUntil: "networkidle" });
    laterFirsts.push(Number(await page.evaluate(FIRST_HINT)));
  }
  await browser.close();
  site.close();
  const files = new Set(
    site.requests.map(({ path }) => path).filter((path) => path.startsWith("/assets/")),
  );
  const firstScreen = readFileSync(join(ROOT, "dist", "index.html"), "utf8");
  const later = [...files].filter((path) => !firstScreen.includes(path));
  return {
    ...figures,
    laterFirst: median(laterFirsts),
    bytes: later.reduce((sum, path) => sum + brotliSize(readFileSync(join(ROOT, "dist", path))), 0),
  };
}

/** @param {{ rival?: string }} baselines */
export default async function benchCoach(baselines) {
  const { engine, megabytes } = await freshEngine("coach");
  const start = performance.now();
  const coach = await engine.Coach.load();
  const loadMs = performance.now() - start;
  const game = flawedGame(coach);
  const { record } = game;
  const { bytes, first, laterFirst, slowest, firstResults, longTasks } = await inBrowser(record);
  report("The coach, with all else after the first screen, MB", {
    ours: bytes / 1e6,
    reach: "2.5",
  });
  const packaged = ["engine.js", "coach-weights.js"].map((name) =>
    brotliSize(readFileSync(join(ROOT, "lib", name))),
  );
  report("  from the package, with the engine, MB", {
    ours: packaged.reduce((sum, each) => sum + each) / 1e6,
    reach: "2.5",
  });
  report("Unpacking its weights in Node, ms", { ours: loadMs });
  report("The first hint in Chromium, from a local server, ms", { ours: first });
  report("  at a later visit, ms", { ours: laterFirst, reach: "300" });
  report("The slowest of the next 20, ms", { ours: slowest, reach: "100" });
  report("A review's first results after that, ms", { ours: firstResults, reach: "1,000" });
  report("Long tasks on the page meanwhile, with a review", { ours: longTasks, reach: "0" });

  const rounds = [];
  for (let round = 0; round < 3; round++) {
    // Another game in between, so that no round finds the last one's searches in the table.
    coached(coach, { seed: round }, { depth: 4 }, 1500).free();
    rounds.push({
      ours: timed(() => coach.review(record)),
      theirs: baselines.rival ? await rivalMs(baselines.rival, game) : NaN,
    });
  }
  report("A review of 1,000 moves, against the baseline's 250 moves, ms", {
    ours: median(rounds.map(({ ours }) => ours)),
    baseline: baselines.rival ? median(rounds.map(({ theirs }) => theirs)) : undefined,
    reach: "1×",
  });
  const weak = playedBy(snake(2), 1, MOVES);
  report(`  of a weaker player's ${weak.moves} moves, for each 1,000`, {
    ours: (timed(() => coach.review(weak.record)) * MOVES) / weak.moves,
    baseline: baselines.rival ? median(rounds.map(({ theirs }) => theirs)) : undefined,
    reach: "1×",
  });
  report("Its wasm memory after all that, MB", { ours: megabytes(), reach: "64" });
  coach.free();
}
