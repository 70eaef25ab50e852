// A host's own rules: the goal, the limits, and what the player may not do.
import assert from "node:assert/strict";
import { Game } from "game-2048-element/engine";
import { startServer } from "../support/processes.js";
import {
  browserTest,
  hostPage,
  library,
  listen,
  load,
  play,
  read,
  reload,
  setAttributes,
  until,
} from "../support/site.js";

const pageWith = (attributes, inside = "") =>
  hostPage(`SCRIPT<game-2048 style="width: 400px" ${attributes}>${inside}</game-2048>`);
const endings = async (heard) =>
  (await heard()).filter(({ name }) => name === "over").map(({ reason }) => reason);

browserTest("a goal wins, with the host's button on its card", async ({ open }) => {
  const page = await open(pageWith('goal="8"', '<button slot="win">Claim</button>'));
  // Until it has the keys, it says to click first.
  await page.locator(".board-grid").click();
  await page.getByText("Make 8!").waitFor();
  const heard = await listen(page);
  await load(page, "4 4 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
  await page.evaluate(() => game.move("left"));
  assert.equal((await heard()).filter(({ name }) => name === "win").length, 1);
  await page.getByText("You made the 8 tile.").first().waitFor();
  await setAttributes(page, { theme: "dark" });
  assert.ok(await page.getByRole("button", { name: "Claim" }).isVisible());
});

browserTest(
  "a move limit counts down, and has its own best score and ranking",
  async ({ open }) => {
    const page = await open(pageWith(""));
    await play(page, 40);
    const [record, best] = [await read(page, "record"), await read(page, "best")];
    await setAttributes(page, { "move-limit": "10" });
    assert.deepEqual([await read(page, "moves"), await read(page, "best")], [0, 0]);
    const heard = await listen(page);
    await play(page, 3);
    await page.getByText("Moves left: 7").waitFor();
    await play(page, Infinity);
    assert.deepEqual([await read(page, "moves"), await endings(heard)], [10, ["moves"]]);
    assert.equal(Game.parse(await read(page, "record")).moveLimit, 10);
    assert.deepEqual(
      (await library(page, "ranking")).unassisted.map(({ moveLimit }) => moveLimit),
      [10],
    );
    assert.deepEqual(
      (await library(page, "ranking", 4)).unassisted.map(({ moves }) => moves),
      [40],
    );
    await page.evaluate(() => game.removeAttribute("move-limit"));
    assert.equal(await read(page, "best"), best);
    const { id } = (await library(page, "games")).find(({ moves }) => moves === 40);
    await library(page, "resume", id);
    assert.equal(await read(page, "record"), record);
  },
);

browserTest(
  "time runs from the first move, and undo gives none back",
  async ({ open, context }) => {
    await context.clock.install();
    const page = await open(pageWith('time-limit="60"'));
    const heard = await listen(page);
    await context.clock.fastForward(100_000);
    await page.getByText("1:00 left").waitFor();
    await play(page, 5);
    await context.clock.fastForward(30_000);
    await page.evaluate(() => game.seek(0));
    assert.ok((await read(page, "timeLeft")) <= 30);
    await play(page, 3);
    await context.clock.fastForward(31_000);
    await until(page, () => game.over);
    assert.deepEqual(await endings(heard), ["time"]);
    assert.deepEqual(
      await page.evaluate(() => [game.undo(), game.move("left"), game.move("right")]),
      [false, false, false],
    );
    assert.ok(Game.parse(await read(page, "record")).over);
  },
);

browserTest("time runs on in a closed tab", async ({ open, context }) => {
  await context.clock.install();
  const path = pageWith('time-limit="60"');
  const first = await open(path);
  await play(first, 9);
  await first.close();
  await context.clock.fastForward(61_000);
  const second = await open(path);
  await until(second, () => game.over);
  assert.equal(await read(second, "moves"), 9);
  await second.getByText("Time's up").first().waitFor();
});

browserTest("a bad rule is reported by name, and changes nothing", async ({ open }) => {
  const page = await open(pageWith('goal="64"'));
  await play(page, 5);
  const [record, heard] = [await read(page, "record"), await listen(page)];
  await setAttributes(page, { goal: "100", "move-limit": "0", "time-limit": "soon" });
  assert.deepEqual(
    (await heard()).map(({ code }) => code),
    ["bad-goal", "bad-move-limit", "bad-time-limit"],
  );
  await assert.rejects(
    page.evaluate(() => game.newGame({ goal: 3 })),
    /not a goal/,
  );
  assert.equal(await read(page, "record"), record);
});

browserTest(
  "no-restart takes every new game from the player, not from the API",
  async ({ open }) => {
    const page = await open(pageWith('no-restart move-limit="6"'));
    for (const moves of [3, 6]) {
      await play(page, 3);
      await page.locator(".board-grid").focus();
      for (const key of ["n", "Enter"]) await page.keyboard.press(key);
      assert.equal(await read(page, "moves"), moves);
      assert.equal(await page.getByRole("button", { name: /New game|Play again/ }).count(), 0);
    }
    await reload(page);
    assert.equal(await read(page, "moves"), 6);
    await page.evaluate(() => game.newGame());
    await page.locator(".board-grid").press("z");
    assert.equal(await read(page, "moves"), 0);
  },
);

browserTest("controls shows what it lists", async ({ open }) => {
  const page = await open(pageWith('controls="score undo"'));
  const shown = [".title", ".js-score", ".js-best-score", ".toolbar .undo", ".toolbar .newGame"];
  assert.deepEqual(await Promise.all(shown.map((each) => page.locator(each).isVisible())), [
    false,
    true,
    false,
    true,
    false,
  ]);
});

browserTest("the example contest issues, times and checks a try", async ({ open, t }) => {
  const url = await startServer(t, "node", ["examples/contest/server.js", "0", "3"]);
  const page = await open(url);
  await page.getByLabel("Your name").fill("<b>Ada</b>");
  await page.getByRole("button", { name: "Start" }).click();
  await until(page, () => game.rules.timeLimit === 3 && !game.readonly);
  for (const key of ["ArrowLeft", "ArrowDown", "ArrowRight", "n"]) await page.keyboard.press(key);
  await play(page, 20);
  assert.doesNotMatch(await page.locator(".board-grid").textContent(), /\d/);
  const [score, record] = [await read(page, "score"), await read(page, "record")];
  await page.getByRole("button", { name: "See the ranking" }).click();
  await page.getByText(`<b>Ada</b>: ${score}`).waitFor();

  const post = async (path, body) =>
    (await fetch(url + path, { method: "POST", body: JSON.stringify(body) })).json();
  const { token } = await post("start", {});
  assert.match((await post("finish", { token, record })).error, /not the game that was issued/);
  assert.match((await post("finish", { token, record })).error, /counted already/);
});
