// A bot that knows only the rules: it takes the move whose random games score most.
//
//   node examples/monte-carlo.js [GAMES_A_MOVE]
import { Game } from "game-2048-element/engine";

const TRIALS = Number(process.argv[2] ?? 30);
const TRIAL_MOVES = 30;

/**
 * A clone has other coming tiles, so the bot cannot peek at the real ones.
 * @param {Game} game
 * @param {import("game-2048-element/engine").Direction} first
 */
function trial(game, first) {
  const copy = game.clone();
  /** @type {typeof first | undefined} */
  let next = first;
  for (let made = 0; next && made < TRIAL_MOVES; made++) {
    copy.move(next);
    const legal = copy.legalMoves();
    next = legal[Math.floor(Math.random() * legal.length)];
  }
  const { score } = copy;
  copy.free();
  return score;
}

const game = new Game();
while (!game.over) {
  const rated = game.legalMoves().map((direction) => {
    const scores = Array.from({ length: TRIALS }, () => trial(game, direction));
    return { direction, total: scores.reduce((sum, score) => sum + score, 0) };
  });
  game.move(rated.reduce((best, each) => (each.total > best.total ? each : best)).direction);
}
console.log(`${game.toRows()}\n${game.score} points in ${game.moves} moves`);
