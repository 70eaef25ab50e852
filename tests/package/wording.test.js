import assert from "node:assert/strict";
import { test } from "node:test";
import { wordsOf } from "../support/locales.js";

test("German names a direction in one way", async () => {
  const { board, site } = await wordsOf("de");
  for (const way of ["up", "right", "down", "left"]) {
    assert.equal(site[`directionName.${way}`], board[way]);
    assert.equal(site[`direction.${way}`], board[way].toLowerCase());
  }
});

test("Arabic writes hex in its own letters, and numbers in the tiles' digits", async () => {
  const messages = Object.values(await wordsOf("ar")).flatMap(Object.values);
  assert.deepEqual(
    messages.filter((message) => /hex|[٠-٩]/i.test(JSON.stringify(message))),
    [],
  );
});
