// Solving endgames in wasm, against a plain solver in JavaScript.
import { Endgame, Game, slide, spawns } from "game-2048-element/engine";
import { CIRCLE, freshEngine } from "./games.js";
import { median, report, timed } from "./report.js";

const ENDGAMES = [
  { goal: "4096", hex: "120021001567ba98", tile: 32, reach: "500" },
  { goal: "8192", hex: "120021001678cba9", tile: 64, reach: "1,500" },
  { goal: "16384", hex: "120021001789dcba", tile: 128, reach: "3,000" },
  { goal: "32768", hex: "12002100189aedcb", tile: 256, reach: "6,000" },
  { goal: "16384, cut off", hex: "120021009817dcba", tile: 128 },
];

/**
 * The best chance, by recursion with a `Map`.
 * @param {number[]} start
 * @param {number} tile
 */
function plainChance(start, tile) {
  /** @type {Map<string, number>} */
  const known = new Map();
  const locked = [...start.keys()].filter((at) => (start[at] ?? 0) >= tile);
  const won = start.map((value) => (value === tile ? 2 * tile : value));

  /** @type {(slid: number[]) => number} */
  function afterMove(slid) {
    if (locked.every((at) => slid[at] === won[at])) return 1;
    const isKept = (/** @type {number} */ value, /** @type {number} */ at) =>
      locked.includes(at) ? value === start[at] : value <= tile;
    if (!slid.every(isKept)) return 0;
    const key = slid.join();
    const chance =
      known.get(key) ??
      spawns(slid).reduce((sum, it) => sum + it.chance * best(slid.with(it.square, it.value)), 0);
    known.set(key, chance);
    return chance;
  }

  /** @type {(cells: number[]) => number} */
  function best(cells) {
    const slides = CIRCLE.map((direction) => slide(cells, direction)).filter(({ moved }) => moved);
    return Math.max(0, ...slides.map((slid) => afterMove(slid.cells)));
  }
  return best(start);
}

export default async function benchEndgames() {
  for (const [at, { goal, hex, tile, reach }] of ENDGAMES.entries()) {
    const { cells } = Game.parse(hex);
    const times = [0, 1, 2].map(() => timed(() => new Endgame(cells, tile).free()));
    const baseline = at === 0 ? timed(() => plainChance(cells, tile)) : undefined;
    report(`The last stretch to ${goal}, ms`, { ours: median(times), baseline, reach });
  }
  const { engine, megabytes } = await freshEngine("endgames");
  new engine.Endgame(Game.parse("12002100189aedcb").cells, 256).free();
  report("Wasm memory for 32768, MB", { ours: megabytes(), reach: "128" });
}
