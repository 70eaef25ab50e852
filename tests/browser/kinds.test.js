// Daily games, sprints and challenges, from the button or link to the result.
import { Game } from "game-2048-element/engine";
import { expect, test } from "../support/fixtures.js";
import {
  button,
  call,
  closePanels,
  click,
  copied,
  eventually,
  expectGame,
} from "../support/game.js";
import { expectPanels, expectText, followLink, heard, library, play } from "../support/game.js";
import {
  played,
  press,
  read,
  readAll,
  reload,
  settled,
  choose,
  chooseSize,
} from "../support/game.js";

const NOON = new Date("2026-12-25T12:00:00Z");

const card = (page, name) => page.getByRole("group", { name });
const share = (page) => page.locator("#share").click();
const expectAgainst = (page, { score }) =>
  expectText(page.locator(".kind-note"), RegExp(`Beat ${score}!|to beat: ${score}$`));

/** Plays to the end, and not as `play` alone would. */
async function playAnotherWay(page) {
  await page.evaluate(() => game.move("up") || game.move("down"));
  await play(page);
}

test.describe("west of Greenwich", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("the daily game, its streak and its countdown follow the player's calendar", async ({
    open,
    context,
    site,
  }) => {
    const setTime = (time) => context.clock.setFixedTime(new Date(`2026-12-${time}-08:00`));
    await setTime("24T17:00:00");
    const page = await open("#daily");
    await expectText(page.locator(".kind-note"), "Your first try counts.");
    await expectGame(page, { daily: "2026-12-24" });
    await play(page, 5);
    const mark = page.locator("#menu .daily-mark");
    await expect(mark).toHaveCount(0);
    await setTime("25T17:00:00");
    await expect(mark).toHaveText("1");
    await expect(button(page, "Menu")).toHaveAccessibleDescription("Today's game, 1 day in a row");
    await choose(page, "Daily game");
    await expect(mark).toHaveCount(0);
    await expectGame(page, { daily: "2026-12-25", record: "AUQAntXC0PiZkAkAAJXoc2Q" });
    await expect(page.locator("[part=kind]")).toHaveText("Daily game, Dec 25", {
      useInnerText: true,
    });

    await play(page);
    await share(page);
    const lines = (await copied(page, "Copy result")).split("\n");
    expect(lines).toEqual([
      "2048 daily, 2026-12-25",
      expect.stringContaining(`${await read(page, "score")} points`),
      expect.any(String),
      "Unassisted",
      ...Array(4).fill(expect.stringMatching(/^\p{Emoji}{4}$/u)),
      "2 days in a row",
      `${site.url}#daily`,
    ]);
    const countdown = page.getByRole("dialog").getByRole("timer");
    await expect(countdown).toHaveText("7:00:00");
    await setTime("26T00:00:01");
    await click(page, "Play today's game");
    await expectGame(page, { daily: "2026-12-26" });
  });
});

test("a daily game costs no game, and its result is the first try", async ({ open, context }) => {
  await context.clock.setSystemTime(NOON);
  const page = await open();
  await play(page, 4);
  for (const moves of [0, 6]) {
    await choose(page, "Daily game");
    await expectGame(page, { kind: "daily", moves });
    await play(page, moves ? Infinity : 6);
    await settled(page);
    await (moves ? press(page, "Enter") : chooseSize(page, "4×4"));
    await expectGame(page, { kind: "ordinary", moves: 4 });
  }
  await choose(page, "Daily game");
  const result = await copied(page, "Copy result");
  await click(page, "Practise");
  await expectGame(page, { retry: true, moves: 0 });
  await playAnotherWay(page);
  await choose(page, "Daily game");
  expect(await copied(page, "Copy result")).toBe(result);
  await click(page, "Close");

  for (const { id } of await library(page, "games", { daily: true }))
    await library(page, "remove", id);
  await reload(page);
  await choose(page, "Daily game");
  await expectText(page, "You have already played today's game");
});

test("a past day starts, resumes and shows its result, and a day to come does not", async ({
  open,
  context,
}) => {
  await context.clock.setSystemTime(NOON);
  const page = await open("#daily=2026-12-27");
  await expectText(page, 'There is no daily game for "2026-12-27"');
  await click(page, "Close");
  await choose(page, "Games", "Past days");
  await click(page, "Dec 20: play");
  await expectGame(page, { daily: "2026-12-20" });
  await play(page, 9);
  const begun = await read(page, "score");
  await followLink(page, "#daily=2026-12-23");
  await expectGame(page, { daily: "2026-12-23" });
  await play(page);
  await followLink(page, "#daily=2026-12-23");
  await expectText(page, "Played on a later day");
  expect(await copied(page, "Copy result")).toMatch(
    /^2048 daily, 2026-12-23\n.*#daily=2026-12-23$/s,
  );
  await click(page, "Earlier days");
  await expect(button(page, "Dec 1: play")).toBeVisible();
  await click(page, `Dec 20: ${begun} points so far, resume`);
  await expectGame(page, { daily: "2026-12-20", moves: 9 });
});

test("a sprint says what it is, drains, and ends aloud", async ({ open, context }) => {
  await context.clock.install();
  const page = await open();
  const [timer, said] = [page.locator("[part=timer]"), page.locator(".announcer")];
  const shareLeft = () =>
    page.locator(".drain").evaluate((bar) => new DOMMatrix(getComputedStyle(bar).transform).a);
  await play(page, 12);
  const record = await read(page, "record");
  await choose(page, "Sprint, 3 minutes");
  await expect(said).toHaveText(/^Sprint\. Score all you can in 3:00/);
  await context.clock.fastForward(100_000);
  await expect(timer).toContainText("3:00 left");
  await play(page, 30);
  await context.clock.fastForward(90_000);
  expect(await shareLeft()).toBeGreaterThan(0.25);
  expect(await shareLeft()).toBeLessThanOrEqual(0.5);
  await context.clock.fastForward(81_000);
  await expect(page.locator("[aria-live=assertive]")).toHaveText(/^0:\d\d left$/);
  await context.clock.fastForward(10_000);
  await expect(card(page, "Sprint · Time's up")).toBeVisible();
  await expect(said).toHaveText(/^Time's up\. Game over, with \d+ points\./);
  expect(await heard(page, "over")).toMatchObject([{ reason: "time" }]);
  await expectText(page.locator("#ranking"), "Top scores, Sprint");

  await click(page, "Play again");
  await expectGame(page, { timeLeft: 180 });
  const promise = page.locator("main .kind-note").getByText("from your first move");
  await expect(promise).toBeVisible();
  await expect(page.getByRole("button", { name: /^Back to/ })).toHaveText(["Back to your game"]);
  await call(page, "startClock");
  await expect(promise).toHaveCount(0);
  await click(page, "Back to your game");
  await expectGame(page, { record });
  await expect(page.locator("[part=kind]")).toBeHidden();
});

test("a sprint's time runs on in a closed tab, and its undo ends with it", async ({
  open,
  context,
}) => {
  await context.clock.install();
  const first = await open("#sprint");
  await expectGame(first, { kind: "sprint" });
  await play(first, 9);
  await first.close();
  await context.clock.fastForward(181_000);
  const page = await open();
  await expect(card(page, "Sprint · Time's up")).toBeVisible();
  await expectGame(page, { moves: 9 });

  await click(page, "Play again");
  await play(page);
  await expect(button(page, "Undo")).toBeEnabled();
  await context.clock.fastForward(181_000);
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(page.locator("[part=timer]")).toHaveText("Game over", { useInnerText: true });
});

test("a challenge races on the same tiles, and the first try is sent back", async ({ open }) => {
  const friend = played({ seed: 11, moveLimit: 40 });
  const link = `#beat=${friend.record}`;
  const page = await open();
  await play(page, 12);
  const own = await read(page, "record");
  await followLink(page, link);
  await expectAgainst(page, friend);
  await expectGame(page, { kind: "challenge", cells: new Game({ seed: 11 }).cells });
  await play(page, 15);
  await reload(page);
  await expect(page.locator(".friends-score b")).toHaveText(String(played({ seed: 11 }, 15).score));
  await play(page);
  const { score, record } = await readAll(page, ["score", "record"]);
  const verdict = ["Your friend wins", "It's a tie", "You beat your friend!"][
    Math.sign(score - friend.score) + 1
  ];
  await expect(card(page, verdict)).toBeVisible();
  await expectText(page.locator("#games .game-row"), verdict);

  await followLink(page, link);
  await click(page, "Try these tiles again");
  await expectText(page.locator(".kind-note"), "Later try");
  await playAnotherWay(page);
  await click(page, "Send your score back");
  await expectText(page, "Only your first try counts");
  expect(new URL(await copied(page, "Copy link")).hash).toBe(`${link}&with=${record}`);
  await click(page, "Close", "Back to your game");
  await expectGame(page, { record: own });
  await expect(page.locator(".friends-score")).toHaveCount(0);
});

test("your own challenge says so, and its answer's link says who won", async ({ open }) => {
  const page = await open();
  await play(page);
  const { record, seed } = Game.parse(await read(page, "record"));
  await share(page);
  await click(page, "Challenge a friend");
  expect(new URL(await copied(page, "Copy link")).hash).toBe(`#beat=${record}`);
  const answer = played({ seed }, 20).record;
  for (const [link, title] of [
    [`#beat=${record}`, "This is your own challenge"],
    [`#beat=${record}&with=${answer}`, "You beat your friend!"],
    // An earlier release's answer holds only the friend's game.
    [`#beat=${answer}`, "You beat your friend!"],
  ]) {
    await closePanels(page);
    await followLink(page, link);
    await expectPanels(page, title);
  }
  await expectGame(page, { record });
});

test("anyone can replay a challenge beside its answer, and play its tiles", async ({ open }) => {
  const [short, long] = [20, 60].map((moves) => played({ seed: 11 }, moves));
  const page = await open(`#beat=${short.record}&with=${long.record}`);
  await expectPanels(page, "Player 2 wins");
  const boards = () =>
    page.locator("dialog game-2048").evaluateAll((all) => all.map(({ cells }) => cells));
  await eventually(boards).toEqual([short.cells, long.cells]);
  for (const move of [7, 40]) {
    await page.getByRole("slider").fill(String(move));
    await eventually(boards).toEqual(
      [Math.min(move, 20), move].map((at) => played({ seed: 11 }, at).cells),
    );
  }
  await click(page, "Play these tiles");
  await expectAgainst(page, short);
  await followLink(page, `#beat=${short.record}&with=${played({ seed: 12 }, 9).record}`);
  await expectText(page, "were not played on the same tiles");
});

test("on a slow line, a link's game is the first that shows", async ({ open, context }) => {
  const links = {
    daily: "#daily",
    sprint: "#sprint",
    challenge: `#beat=${played({ seed: 11 }, 20).record}`,
  };
  for (const [kind, link] of Object.entries(links)) {
    const held = new Promise((hold) => void context.route(/assets\/app-/, hold, { times: 1 }));
    const page = await open(link);
    await press(page, "ArrowLeft", "ArrowRight");
    await expectGame(page, { moves: 0 });
    await expect(page.locator("[part~=tile]:visible")).toHaveCount(0);
    await (await held).continue();
    await page.locator("[part~=tile]:visible").first().waitFor();
    expect(await read(page, "kind")).toBe(kind);
    await press(page, "ArrowLeft", "ArrowRight");
    expect(await read(page, "moves")).toBeGreaterThan(0);
    await click(page, "Back to your game");
    await page.close();
  }
});
