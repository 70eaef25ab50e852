// Two friends on the same tiles.
import assert from "node:assert/strict";
import { Game } from "game-2048-element/engine";
import { circled } from "../../benches/games.js";
import {
  CLIPBOARD,
  browserTest,
  click,
  copied,
  play,
  read,
  reload,
  until,
} from "../support/site.js";

const follow = (page, link) => page.evaluate((link) => (location.hash = link.split("#")[1]), link);
const card = (page, name) => page.getByRole("group", { name });
const panel = (page, name) => page.getByRole("dialog", { name });
const isAgainst = (page, { score }) =>
  page
    .locator(".kind-note")
    .getByText(RegExp(`Beat ${score}!|to beat: ${score}$`))
    .waitFor();
const bothBoards = (page) =>
  page.locator("dialog game-2048").evaluateAll((boards) => boards.map(({ cells }) => cells));

function cellsAt({ record, moves }, move) {
  const replay = Game.parse(record);
  replay.seek(Math.min(move, moves));
  return replay.cells;
}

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
    await isAgainst(page, friend);
    assert.equal(await page.locator("[part=kind]").innerText(), "Challenge");
    assert.match(await page.locator(".announcer").textContent(), /^Challenge\. Same tiles as/);
    assert.deepEqual(await read(page, "cells"), new Game({ seed: 11 }).cells);
    await play(page, 15);
    await reload(page);
    const atFifteen = Game.parse(friend.record);
    atFifteen.seek(15);
    await score.getByText(String(atFifteen.score), { exact: true }).waitFor();

    await page.evaluate(() => game.undo());
    await play(page, Infinity);
    const lead = Math.sign((await read(page, "score")) - friend.score);
    const verdict = ["Your friend wins", "It's a tie", "You beat your friend!"][lead + 1];
    await card(page, verdict)
      .getByText(/^Challenge\b/)
      .waitFor();
    const answered = await read(page, "record");
    await click(page, "Send your score back");
    const link = await copied(page, "Copy link");
    assert.ok(link.endsWith(`#beat=${friend.record}&with=${answered}`));
    await click(page, "Close");
    await click(page, "Back to your game");
    await until(page, (own) => game.record === own, own);
    await score.waitFor({ state: "detached" });
    await page.locator("#games .game-row", { hasText: "Challenge" }).getByText(verdict).waitFor();
  },
);

browserTest("your own link says so, and its answer's says who won", CLIPBOARD, async ({ open }) => {
  const page = await open();
  await play(page, Infinity);
  const sent = Game.parse(await read(page, "record"));
  await click(page, "Challenge a friend");
  assert.ok((await copied(page, "Copy link")).endsWith(`#beat=${sent.record}`));
  await click(page, "Close");
  await follow(page, `#beat=${sent.record}`);
  await panel(page, "This is your own challenge").waitFor();
  // An earlier release's answer holds only the friend's game.
  const answer = circled({ seed: sent.seed }, 20).record;
  for (const link of [`#beat=${answer}`, `#beat=${sent.record}&with=${answer}`]) {
    await click(page, "Close");
    await follow(page, link);
    await panel(page, "You beat your friend!").waitFor();
  }
  assert.equal((await bothBoards(page)).length, 2);
  assert.equal(await read(page, "record"), sent.record);
});

browserTest("anyone can replay a challenge beside its answer", async ({ open }) => {
  const games = [circled({ seed: 11 }, 20), circled({ seed: 11 }, 60)];
  const page = await open(`#beat=${games[0].record}&with=${games[1].record}`);
  await panel(page, "Player 2 wins").waitFor();
  assert.deepEqual(
    await bothBoards(page),
    games.map(({ cells }) => cells),
  );
  for (const move of [0, 1, 20, 21, 40, 7]) {
    await page.getByRole("slider").fill(String(move));
    assert.deepEqual(
      await bothBoards(page),
      games.map((each) => cellsAt(each, move)),
    );
  }
  await click(page, "Play these tiles");
  await isAgainst(page, games[0]);

  await follow(page, `#beat=${games[0].record}&with=${circled({ seed: 12 }, 9).record}`);
  await page.getByText("were not played on the same tiles").waitFor();
});

browserTest("the first try stands, and a later one is marked", CLIPBOARD, async ({ open }) => {
  const friend = circled({ seed: 11, moveLimit: 40 }, 5);
  const page = await open(`#beat=${friend.record}`);
  await isAgainst(page, friend);
  await play(page, Infinity);
  const first = await read(page, "record");
  await follow(page, `#beat=${friend.record}`);
  await click(page, "Try these tiles again");
  await page.locator(".kind-note").getByText("Later try").waitFor();
  await page.evaluate(() => game.move("up") || game.move("down"));
  await play(page, Infinity);
  await card(page, "Challenge · Out of moves").getByText("Later try").waitFor();
  await page.locator("#games .game-row").getByText("Later try").waitFor();
  await click(page, "Send your score back");
  await page.getByText("Only your first try counts").waitFor();
  assert.ok((await copied(page, "Copy link")).endsWith(`&with=${first}`));
});

browserTest("two challenges keep their places, and neither takes yours", async ({ open }) => {
  const page = await open();
  await play(page, 12);
  const own = await read(page, "record");
  const friends = [circled({ seed: 11 }, Infinity), circled({ seed: 12, size: 3 }, Infinity)];
  for (const friend of friends) {
    await follow(page, `#beat=${friend.record}`);
    await isAgainst(page, friend);
    await play(page, 3);
  }
  await reload(page);
  await click(page, "Back to your game");
  assert.equal(await read(page, "record"), own);
  await follow(page, `#beat=${friends[0].record}`);
  await isAgainst(page, friends[0]);
  assert.equal(await read(page, "moves"), 3);
  await click(page, "4×4");
  assert.equal(await read(page, "record"), own);
});

browserTest("a challenge to today's game is the daily game", async ({ open, context }) => {
  await context.clock.setSystemTime(new Date("2026-12-25T12:00:00Z"));
  const friend = circled({ seed: Game.parse("AUQAntXC0PiZkAkAAJXoc2Q").seed }, 10);
  const page = await open(`#beat=${friend.record}`);
  await isAgainst(page, friend);
  assert.equal(await page.locator("[part=kind]").innerText(), "Daily game, Dec 25");
  await play(page, Infinity);
  await card(page, "You beat your friend!").getByText("Daily game, Dec 25").waitFor();
  await follow(page, "#daily");
  await page.locator(".daily-result").getByText("Unassisted").waitFor();
});

browserTest("on a slow line, a link's game is the first on offer", async ({ open, context }) => {
  const links = {
    daily: "#daily",
    sprint: "#sprint",
    challenge: `#beat=${circled({ seed: 11 }, 20).record}`,
  };
  for (const [kind, link] of Object.entries(links)) {
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await context.route(/assets\/app-/, (route) => arrived.then(() => route.continue()));
    const page = await open(link);
    for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await read(page, "moves"), 0);
    assert.equal(await page.locator("[part~=tile]:visible").count(), 0);
    arrive();
    await page.locator("[part~=tile]:visible").first().waitFor();
    assert.equal(await read(page, "kind"), kind);
    for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
    assert.ok((await read(page, "moves")) > 0);
    await click(page, "Back to your game");
    await page.close();
  }
});
