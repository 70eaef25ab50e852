import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, slide } from "game-2048-element/engine";
import { circled } from "../../benches/games.js";
import { readRecord } from "./second-reader.js";

const VECTORS = JSON.parse(readFileSync(new URL("../fixtures/records-v1.json", import.meta.url)));
const standing = ({ cells, score, moves }) => ({ cells, score, moves });

test("the pinned records give the same games in wasm and in a second reader", () => {
  for (const vector of VECTORS) {
    assert.deepEqual(standing(Game.parse(vector.record)), standing(vector));
    assert.deepEqual(readRecord(vector.record), standing(vector));
  }
});

test("a seed and the same moves write the pinned record", () => {
  for (const { size, seed, moves, record } of VECTORS.filter((vector) => "seed" in vector)) {
    assert.equal(circled({ size, seed }, moves).record, record);
  }
});

test("each new game takes a seed of its own from the system", () => {
  assert.equal(new Set(Array.from({ length: 20 }, () => new Game().seed)).size, 20);
});

test("slide is the bare rule, on any size", () => {
  assert.deepEqual(slide([2, 2, 4, 0, 0, 0, 0, 8], "left", "2x4"), {
    cells: [4, 4, 0, 0, 8, 0, 0, 0],
    gain: 4,
  });
  assert.deepEqual(slide([2 ** 39, 0, 0, 2 ** 39, 0, 0, 0, 0, 0], "up").gain, 2 ** 40);
});

test("undo, redo and seek move through a game, and aids stay", () => {
  const game = circled({ seed: 1 }, 20);
  const end = game.cells;
  assert.ok(game.undo() && game.undo() && game.redo());
  assert.deepEqual([game.moves, game.length, game.aids], [19, 20, ["undo", "seed"]]);
  game.seek(0);
  assert.deepEqual([game.cells, game.undo()], [new Game({ seed: 1 }).cells, false]);
  game.seek(20);
  assert.deepEqual([game.cells, game.redo()], [end, false]);
  assert.deepEqual([new Game().aids, new Game({ cells: end }).aids], [[], ["loaded"]]);
});

test("bad arguments throw an Error that names the cause, and change nothing", () => {
  const game = circled({ seed: 1 }, 5);
  const { record } = game;
  for (const [attempt, cause] of [
    [() => game.move("north"), /"north" is not a direction/],
    [() => game.move(), /not a direction/],
    [() => game.seek(6), /0 to 5/],
    [() => game.seek(1.5), /whole number/],
    [() => new Game({ size: 9 }), /2 to 8/],
    [() => new Game({ size: "2x3" }), /8 squares/],
    [() => new Game({ seed: -1 }), /not a seed/],
    [() => new Game({ seed: 2 ** 53 }), /not a seed/],
    [() => new Game({ cells: [2, 0, 0] }), /3 cells/],
    [() => new Game({ cells: Array(16).fill(0) }), /empty/],
    [() => new Game({ cells: Array(16).fill(3) }), /3 is not a tile/],
    [() => new Game({ cells: Array(16).fill("2") }), /not a tile/],
    [() => new Game({ cells: Array(16).fill(2 ** 70) }), /2\^40/],
    [() => new Game(4), /options/],
    [() => slide(null, "up"), /array/],
    [() => Game.parse(7), /text/],
    [() => Game.parse(record.slice(0, -3)), /cut short/],
  ]) {
    assert.throws(
      attempt,
      (error) => error instanceof Error && cause.test(error.message),
      String(attempt),
    );
  }
  assert.equal(game.record, record);
  game.free();
  game.free();
  assert.throws(() => game.score, /freed/);
});
