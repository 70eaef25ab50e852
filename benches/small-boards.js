// The coach's mean score on the boards that have been solved, as a share of perfect play.
import { Coach } from "game-2048-element/engine";
import { coached } from "./games.js";
import { meanOf, report, standardError } from "./report.js";

/** The first two scores are from public solvers, and the third from arXiv 2510.04580. */
const BOARDS = /** @type {const} */ ([
  { size: "2x4", perfect: 2642, games: 1000, reach: "0.8×" },
  { size: "3x3", perfect: 5468, games: 1000, reach: "0.85×" },
  { size: "3x4", perfect: 50_724, games: 100, reach: "0.45×" },
]);

export default async function benchSmallBoards() {
  const coach = await Coach.load();
  for (const { size, perfect, games, reach } of BOARDS) {
    const scores = Array.from({ length: games }, (_, seed) => {
      const game = coached(coach, { size, seed }, { ms: 1 });
      const { score } = game;
      game.free();
      return score;
    });
    report(`Mean score on ${size} at 1 ms a move, ${games} games`, {
      ours: meanOf(scores),
      error: standardError(scores),
      baseline: perfect,
      reach,
    });
  }
  coach.free();
}
