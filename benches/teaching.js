// Whether the coach plays as it teaches, names real faults, and helps a learner to win.
import { Coach, Game, slide } from "game-2048-element/engine";
import { hasCorner, isMistake } from "./games.js";
import { chance, random, snakeChoices } from "./players.js";
import { meanOf, report } from "./report.js";

const COACHED_GAMES = 6;
/** Neighbouring positions are much alike, so only every tenth is judged. */
const JUDGED_EVERY = 10;

/** @param {boolean[]} outcomes */
const percent = (outcomes) => 100 * meanOf(outcomes.map(Number));

/**
 * The positions of a game that follows every hint, while its largest tile is from 128 to 2048.
 * @param {Coach} coach
 * @param {number} seed
 */
function hintedPositions(coach, seed) {
  const game = new Game({ seed });
  const positions = [];
  while (!game.over && Math.max(...game.cells) <= 2048) {
    if (Math.max(...game.cells) >= 128) positions.push(game.cells);
    game.move(coach.hint(game.cells)?.direction ?? "up");
  }
  game.free();
  return positions;
}

/**
 * The verdicts on a random move, and on each move that gives up a corner which another would keep.
 * @param {Coach} coach
 * @param {number[]} cells
 */
function judgeSlips(coach, cells) {
  const game = new Game({ cells });
  const [legal, chosen] = [game.legalMoves(), random(game) ?? "up"];
  game.free();
  const exits = legal.filter((direction) => !hasCorner(slide(cells, direction).cells));
  const needless = exits.length < legal.length ? exits : [];
  return {
    atRandom: coach.judge(cells, chosen),
    exits: needless.map((direction) => coach.judge(cells, direction)),
  };
}

/** @param {Coach} coach */
function reportVerdicts(coach) {
  const games = Array.from({ length: COACHED_GAMES }, (_, seed) => hintedPositions(coach, seed));
  const positions = games.flat();
  report("Positions with the largest tile in a corner, 128 to 2048, %", {
    ours: percent(positions.map(hasCorner)),
    reach: "97",
  });
  const slips = positions
    .filter((cells, at) => at % JUDGED_EVERY === 0 && Math.max(...cells) >= 256 && hasCorner(cells))
    .map((cells) => judgeSlips(coach, cells));
  const exits = slips.flatMap((each) => each.exits);
  report(`Of ${exits.length} needless corner exits, named as mistakes, %`, {
    ours: percent(exits.map((verdict) => isMistake(verdict) && verdict.reason === "corner")),
    reach: "90",
  });
  report(`Of ${slips.length} random moves on tidy boards, below Good, %`, {
    ours: percent(slips.map(({ atRandom }) => atRandom.reason !== undefined)),
    reach: "25",
  });
}

/**
 * @typedef {object} Learner
 * @property {string} name
 * @property {number} ahead The moves that it looks ahead, on a snake.
 * @property {number} carelessness The chance that its first choice is a random one.
 * @property {number} games
 * @property {{ wins: string, warnings: string }} reach
 */

/** @type {Learner[]} */
const LEARNERS = [
  {
    name: "A careless two-move snake",
    ahead: 2,
    carelessness: 1 / 20,
    games: 100,
    reach: { wins: "85", warnings: "4 at most" },
  },
  {
    name: "A one-move snake",
    ahead: 1,
    carelessness: 0,
    games: 100,
    reach: { wins: "30", warnings: "10 at most" },
  },
];

/**
 * Plays to 2048. A warning names no better move, so the learner tries its own next choice.
 * @param {Learner} learner
 * @param {number} seed
 * @param {Coach} [coach]
 */
function learn({ ahead, carelessness }, seed, coach) {
  const game = new Game({ seed });
  let warnings = 0;
  while (!game.over && !game.won) {
    const slip = chance() < carelessness ? [random(game) ?? "up"] : [];
    for (const direction of new Set([...slip, ...snakeChoices(game, ahead)])) {
      if (coach && isMistake(coach.judge(game.cells, direction))) warnings++;
      else if (game.move(direction)) break;
    }
  }
  const end = { won: game.won, moves: game.moves, warnings };
  game.free();
  return end;
}

/**
 * @param {Coach} coach
 * @param {Learner} learner
 */
function reportLearner(coach, learner) {
  const seeds = [...Array(learner.games).keys()];
  const alone = seeds.map((seed) => learn(learner, seed));
  const warned = seeds.map((seed) => learn(learner, seed, coach));
  report(`${learner.name}: wins alone, %`, { ours: percent(alone.map(({ won }) => won)) });
  report("  wins with warnings, %", {
    ours: percent(warned.map(({ won }) => won)),
    reach: learner.reach.wins,
  });
  report("  warnings in 100 moves", {
    ours:
      (100 * meanOf(warned.map(({ warnings }) => warnings))) /
      meanOf(warned.map(({ moves }) => moves)),
    reach: learner.reach.warnings,
  });
}

export default async function benchTeaching() {
  const coach = await Coach.load();
  reportVerdicts(coach);
  for (const learner of LEARNERS) reportLearner(coach, learner);
  coach.free();
}
