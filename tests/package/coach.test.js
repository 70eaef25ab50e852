import assert from "node:assert/strict";
import { test } from "node:test";
import { Coach, Game, slide } from "game-2048-element/engine";
import { CIRCLE, circled, coached, isMistake } from "../../benches/games.js";

const coach = await Coach.load();
const cellsOf = (text) => Game.parse(text).cells;

test("a hint values the legal moves alone, and picks the highest, on every size", () => {
  for (const size of [4, 3, 5, 8, "2x4", "3x4"]) {
    const game = circled({ size, seed: 5 }, 150);
    for (let move = 0; move < game.length; move += 7) {
      game.seek(move);
      const { direction, values, losses, trained } = coach.hint(game.cells, { size, depth: 2 });
      const legal = CIRCLE.filter(
        (way) => slide(game.cells, way, size).cells.join() !== game.cells.join(),
      );
      assert.deepEqual(Object.keys(values).sort(), legal.sort());
      assert.deepEqual(
        [values[direction], losses[direction], trained],
        [Math.max(...Object.values(values)), 0, [4, 3, "2x4"].includes(size)],
      );
    }
  }
});

test("a finished game has no hint", () => {
  assert.equal(coach.hint(circled({ seed: 1 }, Infinity).cells), undefined);
});

test("a depth gives the same hint whatever was asked before, and a time limit stops short of it", () => {
  const { cells } = circled({ seed: 2 }, 60);
  const first = coach.hint(cells, { depth: 3 });
  assert.ok(coach.hint(cells, { depth: 12, ms: 1 }).depth < 12);
  assert.deepEqual(coach.hint(cells, { depth: 3 }), first);
});

test("a mean time for each move plays a game well", () => {
  const game = coached(coach, { seed: 1 }, { averageMs: 0.1 }, 1000);
  assert.deepEqual([game.moves, Math.max(...game.cells)], [1000, 2048]);
});

test("two 32768s merge, and a 65536 merges with neither", () => {
  const rest = "/ 2 4 16 2 / 4 2 8 4 / 2 4 2 8";
  assert.deepEqual(Object.keys(coach.hint(cellsOf(`32768 32768 8 4 ${rest}`)).values), [
    "right",
    "left",
  ]);
  assert.equal(coach.hint(cellsOf(`65536 32768 8 4 ${rest}`)), undefined);
  const start = cellsOf("32768 32768 16 4 / 2 4 8 2 / 0 0 0 0 / 0 0 0 0");
  const game = coached(coach, { cells: start, seed: 1 }, { depth: 2 }, 1500);
  assert.deepEqual([game.moves, Math.max(...game.cells)], [1500, 65536]);
});

test("a review grades each move, and knows nothing of the seed", () => {
  const game = circled({ seed: 3 }, Infinity);
  const { accuracy, moves } = coach.review(game.record);
  assert.equal(moves.length, game.moves);
  assert.ok(accuracy > 0 && accuracy < 90);
  assert.ok(moves.some(({ grade }) => grade === "blunder"));
  for (const [at, { played, best, loss, grade }] of moves.entries()) {
    assert.equal(grade === "best", played === best && loss === 0);
    game.seek(at);
    assert.deepEqual(coach.judge(game.cells, played), moves[at]);
    assert.equal(coach.hint(game.cells).direction, best);
  }
  const empty = { accuracy: 100, moves: [], moments: [], stakes: [] };
  assert.deepEqual(coach.review(new Game().record), empty);
});

test("a review says what hung on a moment, and where a blameless game turned", () => {
  const reviewOf = (text, direction) => {
    const game = new Game({ cells: cellsOf(text), seed: 12 });
    game.move(direction);
    return coach.review(game.record);
  };
  const slip = reviewOf("2 4 8 16 / 8 16 32 64 / 128 64 16 8 / 32 64 8 0", "right");
  const [{ tile, played, best, squares }] = slip.stakes;
  assert.deepEqual([slip.moments, tile, slip.turningPoint], [[0], 256, undefined]);
  assert.ok(best - played >= 12 && Array.isArray(squares));

  const unlucky = "0 8 4 2 / 4 16 32 2 / 8 32 64 128 / 1024 512 256 4";
  const { turningPoint, ...lost } = reviewOf(unlucky, "left");
  const { before, ...point } = turningPoint;
  assert.deepEqual([lost.moments, lost.endgame], [[], 2048]);
  assert.deepEqual(point, { move: 0, after: 0, isForced: false });
  assert.ok(before >= 20);
});

test("a verdict names its reason and squares, on any size", () => {
  for (const [text, size, squares] of [
    ["0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128", 4, [12]],
    ["0 0 0 0 / 2 8 4 0 / 256 64 32 16", "3x4", [8]],
  ]) {
    const verdict = coach.judge(cellsOf(text), "up", { size });
    assert.deepEqual(
      [verdict.reason, verdict.squares, isMistake(verdict)],
      ["corner", squares, true],
    );
  }
  const { reason, squares } = coach.hint(cellsOf("0 0 0 0 / 0 0 0 0 / 2 4 8 2 / 256 256 16 8"));
  // Right would join the 256s too, but would not bring the 8s together.
  assert.deepEqual([reason, squares], ["line-up", [10, 15]]);
});

test("bad arguments are named, and the coach goes on", async () => {
  const { cells } = new Game();
  for (const [call, cause] of [
    [() => coach.hint("2 2"), /array/],
    [() => coach.hint([2, 0, 0]), /3/],
    [() => coach.hint(cells.with(0, 3)), /3/],
    [() => coach.hint(cells, { depth: 0 }), /depth/],
    [() => coach.hint(cells, { depth: 2 ** 32 + 1 }), /depth/],
    [() => coach.hint(cells, { ms: NaN }), /time limit/],
    [() => coach.hint(cells, { ms: Infinity }), /time limit/],
    [() => coach.hint(cells, { averageMs: -1 }), /time limit/],
    [() => coach.hint(cells, { averageMs: 1, depth: 2 }), /averageMs/],
    [() => coach.judge(cells, "sideways"), /sideways/],
    [() => coach.judge(cellsOf("2 0 0 0 / 0 0 0 0"), "left", { size: "2x4" }), /moves nothing/],
    [() => coach.review("nonsense"), Error],
    [() => coach.review(), /text/],
    [() => new Coach(), /Coach.load/],
  ]) {
    assert.throws(call, cause);
    assert.throws(call, { code: /^[a-z-]+$/ });
  }
  const second = await Coach.load();
  second.free();
  assert.throws(() => second.hint(cells), /freed/);
  assert.ok(coach.hint(cells));
});
