// What a browser may hold back: sound, and what a canvas holds.
import assert from "node:assert/strict";
import { WIN_AND_LOSE, browserTest, click, load, setAttributes, until } from "../support/site.js";

browserTest("sound is suspended when idle, and resumed after a call", async ({ open, context }) => {
  await context.addInitScript(() => {
    Object.assign(window, { notes: 0, isInCall: false, wasInterrupted: false });
    // As on iOS: a call interrupts the context, which stays so until it is resumed afterwards.
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
      get state() {
        return window.wasInterrupted ? "interrupted" : super.state;
      }
      resume() {
        window.wasInterrupted = window.isInCall;
        return super.resume();
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
    window.notesOfMove = () => {
      const before = window.notes;
      game.newGame();
      ["left", "right", "up"].some((direction) => game.move(direction));
      return window.notes - before;
    };
  });
  const page = await open();
  await setAttributes(page, { sound: "" });
  await click(page, "New game");
  await until(page, () => window.notesOfMove() && window.audio.state === "running");
  await until(page, () => window.audio.state === "suspended");
  assert.equal(await page.evaluate(() => window.notesOfMove()), 1);
  await until(page, () => window.audio.state === "running");

  await page.evaluate(() => (window.isInCall = window.wasInterrupted = true));
  assert.equal(await page.evaluate(() => window.notesOfMove()), 0, "notes don't pile up");
  await page.evaluate(() => ((window.isInCall = false), window.notesOfMove()));
  assert.equal(await page.evaluate(() => window.notesOfMove()), 1);
});

for (const [kind, noise, hasPicture] of [
  ["gives noise for a canvas has no picture, and says so", 255, false],
  ["only nudges a canvas has its picture", 1, true],
]) {
  browserTest(`a browser that ${kind}`, async ({ open, context }) => {
    await context.addInitScript((noise) => {
      const { getImageData } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.getImageData = function (...box) {
        const image = getImageData.apply(this, box);
        image.data.set(image.data.map((value, at) => value ^ ((at * 37) & noise)));
        return image;
      };
    }, noise);
    const page = await open();
    await load(page, WIN_AND_LOSE);
    await page.keyboard.press("ArrowLeft");
    await page.locator("#share").click();
    await page.locator(hasPicture ? "dialog img" : "dialog :text('could not be drawn')").waitFor();
    const buttons = await page.getByRole("dialog").getByRole("button").allTextContents();
    assert.equal(buttons.includes("Save picture"), hasPicture);
    assert.ok(buttons.includes("Copy link"));
  });
}
