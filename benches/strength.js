// The coach's mean score, in wasm on one thread. It takes half an hour.
import { Coach } from "game-2048-element/engine";
import { coached } from "./games.js";
import { meanOf, report, standardError } from "./report.js";

const FIRST_SEED = 1_000_000;

/**
 * @typedef {object} Trial
 * @property {string} name
 * @property {import("game-2048-element/engine").HintOptions} effort
 * @property {number} games
 * @property {string} reach
 */

/** @type {Trial[]} */
const TRIALS = [
  { name: "with no search", effort: { depth: 1 }, games: 1000, reach: "130,000" },
  { name: "at a mean 0.5 ms a move", effort: { averageMs: 0.5 }, games: 200, reach: "480,000" },
];

/**
 * @param {Coach} coach
 * @param {Trial} trial
 */
function runTrial(coach, { name, effort, games, reach }) {
  const start = performance.now();
  const ends = Array.from({ length: games }, (_, at) => {
    if (process.stderr.isTTY) process.stderr.write(`Game ${at + 1} of ${games}\r`);
    const game = coached(coach, { seed: FIRST_SEED + at }, effort);
    const end = { score: game.score, moves: game.moves, tile: Math.max(...game.cells) };
    game.free();
    return end;
  });
  const ms = (performance.now() - start) / games / meanOf(ends.map(({ moves }) => moves));
  const scores = ends.map(({ score }) => score);
  const [mean, error] = [meanOf(scores), standardError(scores)];
  report(`Mean score ${name}, ${games} games`, { ours: mean, error, reach });
  report("  time taken a move, ms", { ours: ms });
  for (const goal of [8192, 16384, 32768]) {
    report(`  games that made ${goal}, %`, {
      ours: meanOf(ends.map(({ tile }) => (tile >= goal ? 100 : 0))),
    });
  }
}

export default async function benchStrength() {
  const coach = await Coach.load();
  for (const trial of TRIALS) runTrial(coach, trial);
  coach.free();
}
