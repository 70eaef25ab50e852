// Players of different styles and strengths, to be reviewed.
import { readFileSync } from "node:fs";
import { Game, slide } from "game-2048-element/engine";
import { CIRCLE } from "./games.js";

/** @typedef {import("game-2048-element/engine").Direction} Direction */
/** @typedef {(game: Game) => Direction | undefined} Player Gives a legal move. */

/**
 * The legal moves, the highest rated first.
 * @param {Game} game
 * @param {(direction: Direction) => number} rate
 */
function ranked(game, rate) {
  const rated = game.legalMoves().map((direction) => ({ direction, rating: rate(direction) }));
  return rated.sort((a, b) => b.rating - a.rating).map(({ direction }) => direction);
}

/** @type {(...given: Parameters<typeof ranked>) => Direction | undefined} */
const highest = (game, rate) => ranked(game, rate)[0];

/** The same on every run. */
let state = 1;
export const chance = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;

/** @type {Player} */
export const random = (game) => highest(game, chance);

/** @type {Player} Left if it can, then down, right and up. */
export const corner = (game) => highest(game, (direction) => -CIRCLE.indexOf(direction));

/** @type {Player} The move whose short random games score most. */
export const monteCarlo = (game) =>
  highest(game, (first) => {
    let total = 0;
    for (let trial = 0; trial < 8; trial++) {
      const copy = game.clone({ seed: Math.floor(chance() * 2 ** 31) });
      copy.move(first);
      for (let turn = 0; turn < 12; turn++) copy.move(CIRCLE[Math.floor(chance() * 4)] ?? "up");
      total += copy.over ? 0 : copy.score;
      copy.free();
    }
    return total;
  });

const SNAKE = [15, 14, 13, 12, 8, 9, 10, 11, 7, 6, 5, 4, 0, 1, 2, 3].map((power) => 2 ** power);

/**
 * @param {number[]} cells Before their new tile.
 * @param {number} ahead
 * @returns {number}
 */
function snakeValue(cells, ahead) {
  if (ahead === 0) return cells.reduce((sum, tile, at) => sum + tile * (SNAKE[at] ?? 0), 0);
  /** @param {number[]} board */
  const best = (board) =>
    Math.max(
      ...CIRCLE.map((direction) => slide(board, direction).cells).map((after) =>
        after.some((tile, at) => tile !== board[at]) ? snakeValue(after, ahead - 1) : 0,
      ),
    );
  const empty = [...cells.keys()].filter((at) => cells[at] === 0);
  const values = empty.map((at) => 0.9 * best(cells.with(at, 2)) + 0.1 * best(cells.with(at, 4)));
  return values.reduce((sum, value) => sum + value, 0) / empty.length;
}

/**
 * Looks this many moves ahead, on a snake-shaped table of weights.
 * @param {Game} game
 * @param {number} moves
 */
export const snakeChoices = (game, moves) =>
  ranked(game, (direction) => snakeValue(slide(game.cells, direction).cells, moves - 1));

/** @type {(moves: number) => Player} */
export const snake = (moves) => (game) => snakeChoices(game, moves)[0];

const RIVAL_WAYS = ["up", "right", "down", "left"];

/**
 * @param {string} path The `main.wasm` of ziap/2048-ai.
 * @returns {Promise<Player>}
 */
export async function rival(path) {
  const { instance } = await WebAssembly.instantiate(readFileSync(path));
  const { init, evaluate } =
    /** @type {{ init(): void, evaluate(board: bigint, way: number): number }} */ (
      instance.exports
    );
  init();
  return (game) => {
    const board = BigInt(`0x${game.toHex()}`);
    return highest(game, (direction) => evaluate(board, RIVAL_WAYS.indexOf(direction)));
  };
}

/**
 * @param {Player} player
 * @param {number} seed
 */
export function playedBy(player, seed, moves = Infinity) {
  const game = new Game({ seed });
  while (!game.over && game.moves < moves) game.move(player(game) ?? "up");
  return game;
}
