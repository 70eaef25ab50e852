import assert from "node:assert/strict";
import { ENGLISH } from "../support/locales.js";
import {
  PHONE,
  browserTest,
  click,
  eventually,
  library,
  nextFrame,
  play,
  read,
  reload,
  until,
} from "../support/site.js";
import { importSource } from "../support/source.js";

const { LESSONS } = await importSource("www/site/lessons/lessons.ts");
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const onBoard = (page, name) =>
  page.locator(".learning game-2048").evaluate((board, name) => board[name], name);
const begun = (page, { cells }) =>
  eventually(
    async () =>
      (await onBoard(page, "cells")).join() === cells.join() && !(await onBoard(page, "readonly")),
  );

async function finish(page, lesson) {
  await begun(page, lesson);
  for (const [made, { move }] of lesson.steps.entries()) {
    await page.keyboard.press(`Arrow${capital(move)}`);
    assert.equal(await onBoard(page, "moves"), made + 1);
  }
  await page.getByText(ENGLISH.site[`lesson.${lesson.name}.done`]).waitFor();
}

browserTest(
  "the lessons are played by keys with no download, and end in a game with warnings",
  async ({ open }) => {
    const page = await open();
    await play(page, 3);
    await click(page, "Lessons");
    await click(page, "Start lesson 1");
    for (const lesson of LESSONS) {
      await finish(page, lesson);
      await page.locator(".learning .primary:focus").waitFor();
      await page.keyboard.press("Enter");
    }
    assert.deepEqual([await read(page, "moves"), page.workers().length], [3, 0]);
    await click(page, "Play with warnings");
    await until(page, () => game.warn && game.moves === 0 && !document.querySelector("dialog"));
    await reload(page);
    assert.equal(await read(page, "warn"), true);
  },
);

browserTest(
  "a wrong move is put back with its reason, and a second shows the way",
  PHONE,
  async ({ open }) => {
    const page = await open("#lesson=2");
    const { cells, steps } = LESSONS[1];
    await begun(page, LESSONS[1]);
    await click(page, "Up");
    await page
      .getByRole("status")
      .getByText(`${ENGLISH.board.reasonCorner} Try another move.`)
      .waitFor();
    assert.deepEqual(await onBoard(page, "cells"), cells);
    await page.locator(".learning .mark:nth-child(13)").waitFor();
    await click(page, "Up");
    await page.locator(`.learning .chosen.${steps[0].move}`).waitFor();
    await finish(page, LESSONS[1]);
  },
);

browserTest(
  "progress is kept, reaches another tab, and is cleared with all data",
  async ({ open }) => {
    const [other, page] = [await open(), await open("#lesson=1")];
    await click(other, "Lessons");
    await finish(page, LESSONS[0]);
    await other.getByRole("button", { name: "Start lesson 2" }).waitFor();
    await click(other, "Close");
    await reload(other);
    await click(other, "Lessons");
    await other.getByRole("button", { name: "Take a corner Finished" }).waitFor();
    await click(page, "Close");
    for (const name of ["Your data", "Clear all data", "Clear everything"]) await click(page, name);
    await other.getByRole("button", { name: "Start lesson 1" }).waitFor();
  },
);

browserTest("a link to a lesson that is not there says so", async ({ open }) => {
  const page = await open("#lesson=99");
  await page.getByText(`They go from 1 to ${LESSONS.length}.`).waitFor();
});

browserTest("the third early loss offers the lessons, and no later one does", async ({ open }) => {
  const page = await open();
  const offers = [];
  for (let lost = 1; lost <= 4; lost++) {
    await page.evaluate((seed) => game.newGame({ seed }), lost);
    await play(page, Infinity);
    await eventually(async () => (await library(page, "games", { over: true })).length === lost);
    // The library answers in turn, so the offer's own question has been answered after this.
    await nextFrame(page);
    await library(page, "games");
    await nextFrame(page);
    if (lost === 3) await page.locator("#lessons-offer").waitFor();
    offers.push(await page.locator("#lessons-offer").count());
  }
  assert.deepEqual(offers, [0, 0, 1, 0]);
});
