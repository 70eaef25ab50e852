import { Game } from "game-2048-element/engine";

/** @type {import("game-2048-element/engine").Direction[]} */
export const CIRCLE = ["left", "down", "right", "up"];

/**
 * Plays the four directions in turn. On 8×8 that never ends.
 * @param {import("game-2048-element/engine").GameOptions} options
 * @param {number} moves
 */
export function circled(options, moves) {
  const game = new Game(options);
  for (let turn = 0; game.moves < moves && !game.over; turn++) game.move(CIRCLE[turn % 4] ?? "up");
  return game;
}

/**
 * Lets a coach play. Training draws its tiles another way, from seeds of 2^32 and more.
 * @param {import("game-2048-element/engine").Coach} coach
 * @param {import("game-2048-element/engine").GameOptions} options
 * @param {import("game-2048-element/engine").HintOptions} effort
 */
export function coached(coach, options, effort, moves = Infinity) {
  const [game, asked] = [new Game(options), { size: options.size, ...effort }];
  while (game.moves < moves) {
    const hint = coach.hint(game.cells, asked);
    if (!hint) break;
    game.move(hint.direction);
  }
  return game;
}

/** @param {number[]} cells Of a 4×4 board. */
export const hasCorner = (cells) =>
  [0, 3, 12, 15].some((square) => cells[square] === Math.max(...cells));

/** @param {import("game-2048-element/engine").ReviewedMove} move */
export const isMistake = ({ grade }) => grade === "mistake" || grade === "blunder";

/**
 * A copy of the engine whose wasm is its own, with that wasm's memory.
 * @param {string} name Tells it from other copies.
 */
export async function freshEngine(name) {
  const { Instance } = WebAssembly;
  /** @type {WebAssembly.Exports} */
  let exports = {};
  WebAssembly.Instance = new Proxy(Instance, {
    construct(target, values) {
      const instance = Reflect.construct(target, values);
      ({ exports } = instance);
      return instance;
    },
  });
  const engine = /** @type {typeof import("game-2048-element/engine")} */ (
    await import(`${import.meta.resolve("game-2048-element/engine")}?${name}`)
  );
  await engine.init();
  WebAssembly.Instance = Instance;
  const memory = Object.values(exports).find((each) => each instanceof WebAssembly.Memory);
  return { engine, megabytes: () => (memory?.buffer.byteLength ?? NaN) / 1e6 };
}
