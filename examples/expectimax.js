// A bot that looks ahead: it takes the move whose boards are best on average, over every new tile.
//
//   node examples/expectimax.js [DEPTH] [SEED]
import { Coach, Game, slide, spawns } from "game-2048-element/engine";

/** @typedef {import("game-2048-element/engine").Direction} Direction */

const [DEPTH, SEED] = [Number(process.argv[2] ?? 2), Number(process.argv[3] ?? 1)];
/** @type {Direction[]} */
const DIRECTIONS = ["left", "down", "right", "up"];
/** Each square counts for twice the one before it, on a path that winds to a corner. */
const WEIGHTS = [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3].map((n) => 2 ** n);

/**
 * The best move and its value. A board with no move is worth nothing.
 * @param {number[]} cells
 * @param {number} depth
 */
function best(cells, depth) {
  let found = { direction: /** @type {Direction | undefined} */ (undefined), value: 0 };
  for (const direction of DIRECTIONS) {
    const slid = slide(cells, direction);
    const value = slid.moved ? expected(slid.cells, depth - 1) : 0;
    if (value > found.value) found = { direction, value };
  }
  return found;
}

/**
 * What a board is worth before its new tile appears.
 * @param {number[]} cells
 * @param {number} depth
 * @returns {number}
 */
function expected(cells, depth) {
  if (depth === 0) return cells.reduce((sum, tile, at) => sum + tile * (WEIGHTS[at] ?? 0), 0);
  let sum = 0;
  for (const { square, value, chance } of spawns(cells))
    sum += chance * best(cells.with(square, value), depth).value;
  return sum;
}

/**
 * @param {string} name
 * @param {(game: Game) => Direction | undefined} choose
 */
function play(name, choose) {
  const game = new Game({ seed: SEED });
  while (!game.over) game.move(choose(game) ?? game.legalMoves()[0] ?? "left");
  console.log(`${name}: ${game.score} points, and the tile ${Math.max(...game.cells)}`);
}

const coach = await Coach.load();
play("Expectimax", ({ cells }) => best(cells, DEPTH).direction);
play("The coach", ({ cells }) => coach.hint(cells, { depth: DEPTH })?.direction);
