// What a move looks and sounds like, beyond its slide.
import assert from "node:assert/strict";
import { browserTest, load, setAttributes, until } from "../support/site.js";

const row = (tiles) => `${tiles} / 0 0 0 0 / 0 0 0 0 / 0 0 0 0`;

/** The animations that a key starts, named without their parity. */
async function animationsOf(page, board, key) {
  await load(page, board);
  await page.evaluate(() => {
    const names = () => game.shadowRoot.getAnimations().map((each) => each.animationName);
    game.shadowRoot.getAnimations().forEach((each) => each.finish());
    addEventListener("keydown", () => (window.started = names()), { once: true });
  });
  await page.keyboard.press(key);
  return (await page.evaluate(() => window.started)).map((name) => name.replace(/-\w+$/, ""));
}

browserTest("a blocked move nudges the board, each time", async ({ open }) => {
  const page = await open();
  for (let tries = 0; tries < 2; tries++)
    assert.deepEqual(await animationsOf(page, row("2 4 0 0"), "ArrowUp"), ["nudge"]);
});

browserTest("only a new largest tile shines, and only a win bursts", async ({ open }) => {
  const page = await open();
  const marks = async (tiles) =>
    (await animationsOf(page, row(tiles), "ArrowLeft")).filter((name) => /shine|burst/.test(name));
  assert.deepEqual(await marks("64 64 128 0"), []);
  assert.deepEqual(await marks("64 64 0 0"), ["shine"]);
  assert.deepEqual(await marks("1024 1024 0 0"), ["shine", "burst"]);
});

browserTest("reduced motion stills all of it", { reducedMotion: "reduce" }, async ({ open }) => {
  const page = await open();
  assert.deepEqual(await animationsOf(page, row("2 4 0 0"), "ArrowUp"), []);
  // That one only holds back a late tap.
  assert.deepEqual(await animationsOf(page, row("1024 1024 0 0"), "ArrowLeft"), ["arm"]);
});

browserTest("sound is off by default, and rises with the tile", async ({ open, context }) => {
  await context.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = [];
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  const page = await open();
  const notesOf = async (tile) => {
    await load(page, row(`${tile} ${tile} 0 0`));
    await page.keyboard.press("ArrowLeft");
    return page.evaluate(() => window.notes.splice(0));
  };
  assert.deepEqual(await notesOf(2), []);
  await setAttributes(page, { sound: "" });
  await until(page, () => (game.newGame(), game.move("left"), window.notes.splice(0).length));
  const notes = [...(await notesOf(2)), ...(await notesOf(32)), ...(await notesOf(512))];
  assert.equal(notes.length, 3);
  assert.ok(notes[0] < notes[1] && notes[1] < notes[2], notes.join());
});
