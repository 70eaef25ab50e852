// Sprint, and two friends on the same tiles.
import assert from "node:assert/strict";
import { Game } from "game-2048-element/engine";
import { circled } from "../../benches/games.js";
import {
  CLIPBOARD,
  browserTest,
  click,
  copied,
  library,
  play,
  read,
  reload,
  until,
} from "../support/site.js";

const follow = (page, link) => page.evaluate((link) => (location.hash = link.split("#")[1]), link);

browserTest("a sprint lasts three minutes, and has its own ranking", async ({ open, context }) => {
  await context.clock.install();
  const page = await open();
  await play(page, 12);
  const own = await read(page, "record");
  await click(page, "Sprint, 3 minutes");
  await page.getByText("3:00 left").waitFor();
  await play(page, 30);
  await context.clock.fastForward(181_000);
  await page.getByText("Time's up").first().waitFor();
  await page.locator("#ranking").getByText("Top scores, Sprint").waitFor();
  assert.equal((await library(page, "ranking")).unassisted[0].timeLimit, 180);
  await click(page, "Play again");
  assert.equal(await read(page, "timeLeft"), 180);
  await click(page, "4×4");
  await until(page, (own) => game.record === own, own);
});

browserTest(
  "a challenge races on the same tiles, and costs no game",
  CLIPBOARD,
  async ({ open }) => {
    const friend = circled({ seed: 11, moveLimit: 40 }, Infinity);
    const page = await open();
    await play(page, 12);
    const own = await read(page, "record");
    await follow(page, `#beat=${friend.record}`);
    const score = page.locator(".friends-score b");
    await score.waitFor();
    assert.deepEqual(await read(page, "cells"), new Game({ seed: 11 }).cells);
    await play(page, 15);
    await reload(page);
    const atFifteen = Game.parse(friend.record);
    atFifteen.seek(15);
    await score.getByText(String(atFifteen.score), { exact: true }).waitFor();

    await play(page, Infinity);
    const lead = Math.sign((await read(page, "score")) - friend.score);
    const verdict = ["Your friend wins", "It's a tie", "You beat your friend!"][lead + 1];
    await page.getByText(verdict).first().waitFor();
    const answered = await read(page, "record");
    await click(page, "Send your score back");
    assert.ok((await copied(page, "Copy link")).endsWith(`#beat=${answered}`));
    await click(page, "Back to your game");
    await until(page, (own) => game.record === own, own);
    assert.equal(await score.count(), 0);
  },
);

browserTest("the answer's link tells its sender who won", CLIPBOARD, async ({ open }) => {
  const page = await open();
  await play(page, Infinity);
  const sent = Game.parse(await read(page, "record"));
  await click(page, "Challenge a friend");
  assert.ok((await copied(page, "Copy link")).endsWith(`#beat=${sent.record}`));
  await click(page, "Close");
  await follow(page, `#beat=${sent.record}`);
  await page.getByRole("dialog", { name: "Challenge a friend" }).waitFor();
  await click(page, "Close");
  await follow(page, `#beat=${circled({ seed: sent.seed }, 20).record}`);
  await page.getByRole("dialog", { name: "You beat your friend!" }).waitFor();
  assert.equal(await read(page, "record"), sent.record);
});

browserTest(
  "a second challenge leaves the first, and a size leads back from it",
  async ({ open }) => {
    const page = await open();
    await play(page, 12);
    const own = await read(page, "record");
    const friends = [circled({ seed: 11 }, Infinity), circled({ seed: 12, size: 3 }, Infinity)];
    const isAgainst = ({ score }) =>
      page.getByText(`Beat ${score.toLocaleString("en")}!`).waitFor();
    for (const friend of friends) {
      await follow(page, `#beat=${friend.record}`);
      await isAgainst(friend);
      await play(page, 3);
    }
    await reload(page);
    await click(page, "4×4");
    await isAgainst(friends[0]);
    await click(page, "4×4");
    await until(page, (own) => game.record === own, own);
  },
);
