import assert from "node:assert/strict";
import { OPEN_BOARD, browserTest, load } from "../support/site.js";

browserTest("a panic in the board's wasm says what it was, and where", async ({ open }) => {
  const page = await open("embed/");
  await load(page, OPEN_BOARD);
  const said = await page.evaluate(() => {
    const said = [];
    console.error = (text) => said.push(text);
    // No input causes a panic. A storage that calls back into the move that it is saving does.
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      Storage.prototype.setItem = setItem;
      game.move("up");
    };
    game.move("left");
    return said;
  });
  assert.match(said[0], /panicked at src.dom.board\.rs:\d+:\d+:\s.*already .*borrowed/);
});
