// The coach's mean score, in wasm on one thread. It takes most of an hour.
import { Coach } from "game-2048-element/engine";
import { coached } from "./games.js";
import { report } from "./report.js";

const FIRST_SEED = 1_000_000;
const TRIALS = [
  { name: "with no search", effort: { depth: 1 }, games: 1000, reach: "130,000" },
  { name: "at 0.5 ms a move", effort: { ms: 0.5 }, games: 100, reach: "300,000" },
  { name: "at 5 ms a move", effort: { ms: 5 }, games: 40, reach: "372,000" },
];

/** @param {number[]} values */
const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * @param {Coach} coach
 * @param {(typeof TRIALS)[number]} trial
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
  const mean = meanOf(ends.map(({ score }) => score));
  const error = Math.sqrt(meanOf(ends.map(({ score }) => (score - mean) ** 2)) / (games - 1));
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
