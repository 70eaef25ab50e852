// 4×4 moves a second in Node, with no painting.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "game-2048-element/engine";
import { circled } from "./games.js";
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
}
