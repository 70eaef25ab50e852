// The lessons carry their own answers, so that they need no download. They must be the judge's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Coach, Game, identify } from "game-2048-element/engine";
import { importSource } from "../support/source.js";

const { LESSONS } = await importSource("www/site/lessons/lessons.ts");
const coach = await Coach.load();

for (const { name, cells, seed, steps } of LESSONS) {
  test(`the lesson "${name}" asks for the best move, and names each fault as the judge does`, () => {
    const game = new Game({ cells, seed });
    for (const step of steps) {
      const verdicts = game.legalMoves().map((direction) => coach.judge(game.cells, direction));
      const faults = verdicts
        .filter(({ reason }) => reason)
        .map(({ played, reason, squares }) => [played, [reason, squares]]);
      assert.deepEqual(step, { move: verdicts[0].best, faults: Object.fromEntries(faults) });
      game.move(step.move);
    }
    assert.equal(game.cells[12], Math.max(...game.cells));
  });
}

test("a backup holds the progress of every lesson", async () => {
  const { PREFERENCES } = await importSource("www/library/preferences.ts");
  for (const { name } of LESSONS) assert.ok(PREFERENCES.includes(`lesson:${name}`), name);
});

test("a link names its lesson", () => {
  assert.deepEqual(identify("https://example.org/2048/#lesson=3"), { kind: "lesson", number: 3 });
});
