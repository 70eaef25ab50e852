// What a bot that runs all night needs of the engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import { Game, slide, spawns } from "game-2048-element/engine";
import { ROOT } from "../support/paths.js";
import { succeed } from "../support/processes.js";

const KEEP_EVERY_MOVE = `
  import { Game } from "game-2048-element/engine";
  const kept = [];
  for (let seed = 0; seed < 200; seed++) {
    const game = new Game({ seed });
    for (let turn = 0; !game.over; turn++) game.move(["left", "down", "right", "up"][turn % 4]);
    for (let move = 0; move <= game.length; move++) {
      game.seek(move);
      kept.push({ cells: [...game.cells], ways: game.legalMoves() });
    }
  }
  console.log(kept.length);`;

test("a script that keeps every move of 200 games does not kill Node", () => {
  for (let run = 0; run < 6; run++) {
    const printed = succeed(process.execPath, ["--input-type=module", "-e", KEEP_EVERY_MOVE]);
    assert.equal(printed.trim(), "40025");
  }
});

test("no export returns a bare reference, which is what V8 11 dies of", () => {
  for (const name of ["board", "engine", "coach"]) {
    const types = readFileSync(join(ROOT, "target", "web", `${name}.d.ts`), "utf8");
    const exports = [...types.matchAll(/readonly (\w+): \(.*\) => (.+);/g)];
    assert.ok(exports.length > 20);
    const bare = exports.filter(([, , result]) => result === "any").map(([, each]) => each);
    assert.deepEqual(bare, [], name);
  }
});

test("a typed array serves as cells, and a slide says whether anything moved", () => {
  const cells = Uint8Array.of(128, 128, 0, 0, 0, 0, 0, 0, 0);
  const slid = { cells: [256, 0, 0, 0, 0, 0, 0, 0, 0], gain: 256, moved: true };
  assert.deepEqual(slide(cells, "left"), slid);
  assert.deepEqual(slide(cells, "up"), { cells: [...cells], gain: 0, moved: false });
  assert.deepEqual([slide(cells, "down").moved, new Game({ cells }).cells], [true, [...cells]]);
  const view = new DataView(cells.buffer);
  for (const attempt of [() => slide(view, "up"), () => new Game({ cells: view })])
    assert.throws(attempt, { code: "bad-argument" });
});

test("spawns gives every tile that may appear, with its chance", () => {
  assert.deepEqual(spawns([2, 0, 4, 8, 2, 4, 0, 2]), [
    { square: 1, value: 2, chance: 0.45 },
    { square: 1, value: 4, chance: 0.05 },
    { square: 6, value: 2, chance: 0.45 },
    { square: 6, value: 4, chance: 0.05 },
  ]);
  assert.deepEqual([spawns(Array(9).fill(2)), spawns(new Int32Array(64)).length], [[], 128]);
  assert.throws(() => spawns([2, -1]), { code: "bad-argument" });
});

test("a logged game shows its board", () => {
  const game = new Game({ cells: [2, 0, 0, 0, 4, 0, 0, 0, 8] });
  assert.equal(inspect(game), `Game: 0 points in 0 moves\n${game.toRows()}`);
  game.free();
  assert.equal(inspect(game), "Game (freed)");
});

test("the expectimax example is short, and prints its score beside the coach's", () => {
  const path = join(ROOT, "examples", "expectimax.js");
  assert.ok(readFileSync(path, "utf8").trim().split("\n").length < 60);
  const printed = succeed(process.execPath, [path, "1"]);
  const [, own, coach] = /Expectimax: (\d+) points.*\nThe coach: (\d+) points/.exec(printed);
  assert.ok(Number(own) > 2000 && Number(coach) > 2000, printed);
});
