// The engine's `Endgame`, and the site's list. The crate's tests hold the solver to a naive one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Endgame, Game, identify } from "game-2048-element/engine";
import { importSource } from "../support/source.js";

const { ENDGAMES, endgameFor, endgameOfDay } = await importSource("www/site/endgames/endgames.ts");
const cellsOf = (hex) => Game.parse(hex).cells;

test("the docs' example has its chances, there and one move on", () => {
  const [game, reports] = [Game.parse("120021001789dcba"), []];
  const start = game.cells;
  const endgame = new Endgame(start, 128, { onProgress: (done) => reports.push(done) });
  const { right, ...others } = endgame.chances(start);
  assert.deepEqual([right.toFixed(5), others, reports.at(-1)], ["0.97599", { up: 0 }, 1]);
  const outcomes = ["up", "right", "down"].map((way) => Endgame.outcome(start, 128, start, way));
  assert.deepEqual(outcomes, ["loses", "goes-on", undefined]);
  game.move("right");
  assert.deepEqual(Object.keys(endgame.chances(game.cells)), game.legalMoves());
  endgame.free();
  assert.throws(() => endgame.chances(start), { code: "bad-argument" });
});

test("what is no endgame, or too large, is refused with its code", () => {
  const cells = cellsOf("120021001789dcba");
  assert.throws(() => new Endgame(cells, 64), { code: "bad-endgame" });
  assert.throws(() => new Endgame(cells, 256), { code: "endgame-too-large" });
  assert.throws(() => new Endgame(cells, "many"), { code: "bad-argument" });
});

test("each of the site's endgames can be won, sums to its goal, and is in backups", async () => {
  const { PREFERENCES } = await importSource("www/library/preferences.ts");
  for (const { name, hex, tile, goal } of ENDGAMES) {
    const cells = cellsOf(hex);
    const endgame = new Endgame(cells, tile);
    assert.ok(Math.max(...Object.values(endgame.chances(cells))) > 0.75, name);
    endgame.free();
    const locked = cells.filter((value) => value >= tile);
    assert.equal(
      locked.reduce((sum, value) => sum + value, tile),
      goal,
      name,
    );
    assert.ok(PREFERENCES.includes(`lesson:endgame-${name}`), name);
  }
});

test("a day, a goal and a link each name an endgame", () => {
  const [first, second] = ["2027-03-01", "2027-03-02"].map(endgameOfDay);
  assert.deepEqual([first.endgame.name, first.seed, second.seed], ["backwards", 20878, 20879]);
  assert.notEqual(second.endgame, first.endgame);
  assert.deepEqual([2048, 8192, 65536].map(endgameFor), [1, 4, 10]);
  assert.deepEqual(identify("x/#endgame=3"), { kind: "endgame", number: 3 });
  assert.deepEqual(identify("x/#endgame=today"), { kind: "endgame" });
});
