// Whether the review's accuracy follows a player's strength, whatever their style.
import { Coach } from "game-2048-element/engine";
import { isMistake } from "./games.js";
import { corner, monteCarlo, playedBy, random, rival, snake } from "./players.js";
import { meanOf, report } from "./report.js";

/** A whole game of the rival's takes a quarter of an hour, so its score is the published one. */
const [RIVAL_MOVES, RIVAL_SCORE] = [4200, 372_000];

/**
 * @typedef {object} Rung
 * @property {string} name
 * @property {import("./players.js").Player} player
 * @property {number} games
 * @property {number} [moves] Where each game is cut short.
 * @property {number} [score] In place of those games' mean.
 * @property {string} [reach]
 */

/**
 * @param {Coach} coach
 * @param {Rung} rung
 */
function reviewPlayer(coach, { name, player, games, moves, score, reach }) {
  const reviews = Array.from({ length: games }, (_, seed) => {
    const game = playedBy(player, seed, moves);
    const review = coach.review(game.record);
    const mistakes = review.moves.filter(isMistake);
    const result = { ...review, score: game.score, isLost: game.over, mistakes: mistakes.length };
    game.free();
    return result;
  });
  const mean = score ?? meanOf(reviews.map((each) => each.score));
  const accuracy = meanOf(reviews.map((each) => each.accuracy));
  report(score ? `${name}: published score` : `${name}: mean score of ${games} games`, {
    ours: mean,
  });
  report("  accuracy", { ours: accuracy, reach });
  report("  mistakes and blunders in 100 moves", {
    ours:
      (100 * meanOf(reviews.map((each) => each.mistakes))) /
      meanOf(reviews.map((each) => each.moves.length)),
    reach: score ? "1 at most" : undefined,
  });
  report("  lost games that show neither", {
    ours: reviews.filter((each) => each.isLost && each.mistakes === 0).length,
  });
  return { mean, accuracy };
}

/** @param {{ rival?: string }} baselines */
export default async function benchLadder(baselines) {
  const coach = await Coach.load();
  /** @type {Rung[]} */
  const ladder = [
    { name: "Random moves", player: random, games: 20, reach: "under 40" },
    { name: "Left, else down, right or up", player: corner, games: 20 },
    { name: "One move ahead, on a snake", player: snake(1), games: 20 },
    { name: "Monte Carlo", player: monteCarlo, games: 12 },
    { name: "Two moves ahead, on a snake", player: snake(2), games: 12 },
    {
      name: "The coach with no search",
      player: (game) => coach.hint(game.cells, { depth: 1 })?.direction,
      games: 6,
    },
  ];
  if (baselines.rival) {
    const [player, reach] = [await rival(baselines.rival), "90"];
    ladder.push({
      name: "The rival",
      player,
      games: 1,
      moves: RIVAL_MOVES,
      score: RIVAL_SCORE,
      reach,
    });
  }
  const byScore = ladder.map((rung) => reviewPlayer(coach, rung)).sort((a, b) => a.mean - b.mean);
  report("Steps up in score with no rise in accuracy", {
    ours: byScore.filter(({ accuracy }, at) => accuracy <= (byScore[at - 1]?.accuracy ?? -1))
      .length,
    reach: "0",
  });
  coach.free();
}
