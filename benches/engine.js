// The engine in Node, with no painting: whole games, and the bare rule.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Game, slide } from "game-2048-element/engine";
import { CIRCLE, circled } from "./games.js";
import { median, report, timed } from "./report.js";

const ROUNDS = 7;

/**
 * The baseline's own game logic, with input, painting and storage that do nothing.
 * @param {string} folder
 * @returns {() => number} Plays for a while, and gives millions of moves a second.
 */
function baselineRound(folder) {
  const source = ["tile", "grid", "game_manager"].map((name) =>
    readFileSync(join(folder, "js", `${name}.js`), "utf8"),
  );
  const Manager = new Function(`${source.join("\n")}; return GameManager;`)();
  const Idle = class {
    on() {}
    getGameState() {}
  };
  let moves = 0;
  Manager.prototype.actuate = () => moves++;
  return () => {
    moves = 0;
    const ms = timed(() => {
      for (let games = 0; games < 1000; games++) {
        const game = new Manager(4, Idle, Idle, Idle);
        for (let turn = 0; !game.over; turn++) game.move(3 - (turn % 4));
      }
    });
    return moves / ms / 1000;
  };
}

/** The first square of each direction's first line, the step along a line, and to the next line. */
const WALKS = { up: [0, 4, 1], right: [3, -1, 4], down: [12, -4, 1], left: [0, 1, 4] };

/**
 * What a bot's author would write for 4×4, with no checks.
 * @param {number[]} cells
 * @param {keyof typeof WALKS} direction
 */
function bareSlide(cells, direction) {
  const [first = 0, step = 0, next = 0] = WALKS[direction];
  const after = Array(16).fill(0);
  let gain = 0;
  for (let line = 0; line < 4; line++) {
    const start = first + line * next;
    for (let at = 0, to = start, open = 0; at < 4; at++) {
      const tile = cells[start + at * step];
      if (!tile) continue;
      if (tile === open) {
        gain += after[to - step] = 2 * tile;
        open = 0;
      } else {
        after[to] = open = tile;
        to += step;
      }
    }
  }
  return { cells: after, gain };
}

function benchSlide() {
  const boards = Array.from({ length: 5000 }, (_, seed) => circled({ seed }, seed % 100).cells);
  const [passes, gains] = [20, new Set()];
  /** @param {typeof bareSlide} rule */
  const nanoseconds = (rule) => {
    let gain = 0;
    const ms = timed(() => {
      for (let pass = 0; pass < passes; pass++)
        for (const cells of boards) for (const way of CIRCLE) gain += rule(cells, way).gain;
    });
    gains.add(gain);
    return (1e6 * ms) / (passes * boards.length * CIRCLE.length);
  };
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: nanoseconds(slide),
    bare: nanoseconds(bareSlide),
  }));
  if (gains.size > 1) throw new Error("The two rules disagree.");
  report("slide(), against a bare JavaScript loop, ns", {
    ours: median(rounds.map(({ ours }) => ours)),
    baseline: median(rounds.map(({ bare }) => bare)),
    reach: "5× or less",
  });
}

/** @param {{ original?: string }} baselines */
export default function benchEngine({ original }) {
  // Many different games, so that the processor cannot learn one game's branches.
  const games = Array.from({ length: 3000 }, (_, seed) => circled({ seed }, Infinity));
  const records = games.map((game) => game.record);
  const moves = games.reduce((sum, game) => sum + game.moves, 0);
  const ourRound = () =>
    moves / timed(() => records.forEach((record) => Game.parse(record).free())) / 1000;
  const theirRound = original ? baselineRound(original) : undefined;
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: ourRound(),
    theirs: theirRound?.() ?? NaN,
  }));
  report("4×4 moves a second in Node, millions", {
    ours: median(rounds.map(({ ours }) => ours)),
    baseline: theirRound && median(rounds.map(({ theirs }) => theirs)),
    reach: "10× or more",
  });
  benchSlide();
}
