// A sprint, from its rule to its result.
import assert from "node:assert/strict";
import { browserTest, click, hostPage, library, play, read, until } from "../support/site.js";

const part = (page, name) => page.locator(`main game-2048 [part=${name}]`);
const said = (page, words) =>
  page.locator(".announcer").getByText(words).waitFor({ state: "attached" });
const shareLeft = (page) =>
  page.locator(".drain").evaluate((bar) => new DOMMatrix(getComputedStyle(bar).transform).a);

browserTest("a sprint says what it is, drains, and ends aloud", async ({ open, context }) => {
  await context.clock.install();
  const page = await open();
  await play(page, 12);
  const own = await read(page, "record");
  await click(page, "Sprint, 3 minutes");
  await part(page, "timer").getByText("3:00 left").waitFor();
  assert.equal(await part(page, "kind").innerText(), "Sprint");
  assert.match(await part(page, "status").innerText(), /^Score all you can in 3:00/);
  assert.match(await page.locator(".best-tally").innerText(), /^Sprint best\s+0$/i);
  await said(page, /^Sprint\. Score all you can in 3:00/);
  assert.equal(await shareLeft(page), 1);

  await play(page, 30);
  await context.clock.fastForward(90_000);
  const share = await shareLeft(page);
  assert.ok(share > 0.25 && share <= 0.5, String(share));
  assert.doesNotMatch(await part(page, "status").innerText(), /Score all/);
  await page.keyboard.press("0");
  await said(page, /^Move 30, \d+ points\. 1:\d\d left\./);

  await context.clock.fastForward(91_000);
  await page.getByRole("group", { name: "Sprint · Time's up" }).waitFor();
  await said(page, /^Time's up\. Game over, with \d+ points\./);
  await page.locator("#ranking").getByText("Top scores, Sprint").waitFor();
  assert.equal((await library(page, "ranking")).unassisted[0].timeLimit, 180);
  await click(page, "Play again");
  assert.equal(await read(page, "timeLeft"), 180);
  await click(page, "Back to your game");
  assert.equal(await read(page, "record"), own);
  await said(page, /^Your own game\. 4 by 4\. Move 12/);
  assert.equal(await part(page, "kind").isVisible(), false);
  assert.match(await page.locator(".best-tally").innerText(), /^Best\s/i);
});

browserTest("a sprint that ran out off the board shows its result", async ({ open, context }) => {
  await context.clock.install();
  const page = await open();
  await play(page, 12);
  const own = await read(page, "record");
  await click(page, "Sprint, 3 minutes");
  await play(page, 30);
  const score = await read(page, "score");
  await click(page, "4×4");
  assert.equal(await read(page, "record"), own);
  await context.clock.fastForward(181_000);
  await click(page, "Sprint, 3 minutes");
  await page.getByRole("group", { name: "Sprint · Time's up" }).waitFor();
  assert.equal(await read(page, "score"), score);
  await page.locator("#games .game-row").getByText("Sprint · 30 moves · 3:00").waitFor();
});

browserTest("a sprint that fills the board is over, and says so", async ({ open, context }) => {
  await context.clock.install();
  const page = await open("#sprint");
  await until(page, () => game.kind === "sprint");
  await play(page, Infinity);
  assert.equal(await part(page, "timer").innerText(), "Game over");
  const undo = page.getByRole("button", { name: "Undo last move" });
  await undo.waitFor();
  await context.clock.fastForward(181_000);
  await undo.waitFor({ state: "hidden" });
  assert.equal(await part(page, "timer").innerText(), "Game over");
});

browserTest("a host's page gets the name and the way back, in its labels", async ({ open }) => {
  const page = await open(hostPage("SCRIPT<game-2048></game-2048>"));
  await play(page, 5);
  await page.evaluate(() => {
    game.labels = { sprint: "Dash" };
    game.resume({ timeLimit: 60 });
  });
  assert.equal(await page.locator("[part=kind]").innerText(), "Dash");
  assert.equal((await read(page, "labels")).goBack, "Back to your game");
  await page.getByText("Score all you can in 1:00").first().waitFor();
  await click(page, "Back to your game");
  assert.deepEqual([await read(page, "kind"), await read(page, "moves")], ["ordinary", 5]);
});

browserTest("a clock that the host has started does not promise to wait", async ({ open }) => {
  const page = await open();
  await page.evaluate(() => game.newGame({ timeLimit: 60 }));
  const rule = page.locator("main .kind-note").getByText("from your first move");
  await rule.waitFor();
  await page.evaluate(() => game.startClock());
  assert.equal(await rule.count(), 0);
});
