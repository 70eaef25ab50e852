// The site names a game's rules without downloading the engine. The two must agree.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "game-2048-element/engine";
import { importSource } from "../support/source.js";

const { usualGoal } = await importSource("www/site/sizes.ts");

test("the usual goal of every size is the engine's", () => {
  for (let rows = 2; rows <= 8; rows++) {
    for (let columns = Math.max(2, Math.ceil(8 / rows)); columns <= 8; columns++) {
      const size = `${rows}x${columns}`;
      assert.equal(usualGoal(size), new Game({ size }).goal, size);
    }
  }
});
