// Whether a review's moments mattered to the player.
import { runExample } from "./example.js";
import { meanOf, median, report } from "./report.js";

/** No threshold was chosen on these games. */
const FIRST_SEED = 1_000_000;
/** The mean of 40 games is rough, so a longer run that starts with them follows. */
const GAMES = [40, 200];

/** @typedef {{ gains: number[], milliseconds: number }} ReviewedGame A gain for each moment. */

/** @returns {ReviewedGame[]} */
function reviewGames() {
  const lines = runExample("moments", FIRST_SEED, Math.max(...GAMES));
  return lines.map((line) => JSON.parse(line));
}

/**
 * The mean over moments. One game's moments are alike, so its error is reckoned by games.
 * @param {ReviewedGame[]} games
 */
function meanGain(games) {
  const all = games.flatMap(({ gains }) => gains);
  const mean = meanOf(all);
  const excesses = games.map(({ gains }) => gains.reduce((sum, gain) => sum + gain - mean, 0));
  return { ours: mean, error: Math.hypot(...excesses) / all.length };
}

export default function benchMoments() {
  const all = reviewGames();
  for (const games of GAMES.map((count) => all.slice(0, count))) {
    const counts = games.map(({ gains }) => gains.length);
    report(`Chance gained at a moment, in ${games.length} games, points`, {
      ...meanGain(games),
      reach: "11",
    });
    report("  moments a game", { ours: meanOf(counts) });
    report("  games with one, %", {
      ours: 100 * meanOf(counts.map((count) => Number(count > 0))),
      reach: "80",
    });
  }
  const times = all.map(({ milliseconds }) => milliseconds);
  report("A review, natively, ms", { ours: median(times) });
  report("  the slowest", { ours: Math.max(...times) });
}
