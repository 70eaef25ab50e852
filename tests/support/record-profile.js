// Plays on a built release, and saves the profile with all that the release shows of it:
//     node tests/support/record-profile.js DIST tests/fixtures/release-N
// A fixture is made once, by the release that it is named for, and never again. What is
// played here grows with each release, so an earlier release may not be able to play it all.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import * as profiles from "./profile.js";
import { serve } from "./server.js";
import { browserTest, click, library, load, play, read, setAttributes, until } from "./site.js";
import { branch } from "./storage.js";

const [dist, folder] = process.argv.slice(2);
const DAY_MS = 86_400_000;
const VERDICTS = {
  "You beat your friend!": "won",
  "Your friend wins": "lost",
  "It's a tie": "tied",
};
const recorded = { now: Date.UTC(2026, 11, 22, 9), expected: { challenges: {} } };
const server = await serve(dist);
after(() => server.close());

async function playProfile(open, context) {
  const wait = (ms) => context.clock.setFixedTime((recorded.now += ms));
  await wait(0);
  const page = await open(server.url);
  const call = (name, ...values) =>
    page.evaluate(([name, values]) => game[name](...values), [name, values]);
  const playSlowly = async (count) => {
    for (let left = count; left > 0 && !(await read(page, "over")); left -= 50) {
      await wait(20_000);
      await play(page, Math.min(left, 50));
    }
  };
  const start = async (options, count) => {
    await wait(60_000);
    await call("newGame", options);
    await library(page, "games");
    await playSlowly(count);
  };
  const currentId = async () => (await library(page, "games")).find(({ current }) => current).id;
  const review = async () =>
    page.evaluate(
      async (id) => game.library.keepReview(id, await game.review()),
      await currentId(),
    );
  const answerChallenge = async (count) => {
    const friend = await open(`${server.url}embed/?storage-key=`);
    // Or both would play the very same game.
    await friend.evaluate(() => ["up", "right", "up"].forEach((way) => game.move(way)));
    await play(friend, Infinity);
    const [record, score] = [await read(friend, "record"), await read(friend, "score")];
    await friend.close();
    await wait(60_000);
    await page.evaluate((record) => (location.hash = `beat=${record}`), record);
    await page.getByText(`Beat ${score.toLocaleString("en")}!`).waitFor();
    await playSlowly(count);
    let verdict;
    if (await read(page, "over")) {
      const shown = page.getByText(new RegExp(Object.keys(VERDICTS).join("|"))).first();
      verdict = VERDICTS[await shown.textContent()];
    }
    recorded.expected.challenges[await currentId()] = { record, score, verdict };
  };

  await start({ size: 4 }, Infinity);
  await start({ size: 3 }, Infinity);
  await start({ size: 3 }, Infinity);
  await library(page, "games");
  // The database is full once, so the oldest finished game loses its moves.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await start({ size: 3 }, 9);
  for (let day = 0; day < 2; day++) {
    await start({ daily: true }, Infinity);
    await wait(DAY_MS);
  }
  await start({ daily: true }, 30);
  await start({ daily: "2026-12-15" }, 45);
  await start({ size: 4 }, Infinity);
  await review();
  await start({ size: 3 }, Infinity);
  await review();
  const [mistake] = await library(page, "mistakes");
  await page.evaluate((mistake) => game.library.answer(mistake, true), mistake);

  await start({ size: 4, timeLimit: 180 }, 60);
  await wait(180_000);
  await play(page, 1);
  await until(page, () => game.over);
  await start({ size: 4 }, 35);
  recorded.deleted = await currentId();
  await answerChallenge(Infinity);
  await library(page, "remove", recorded.deleted);

  await start({ size: 4, seed: 7 }, Infinity);
  await start({ size: 4 }, 20);
  await call("hint");
  await playSlowly(Infinity);
  await start({ size: 4 }, 0);
  await setAttributes(page, { autoplay: "" });
  await until(page, () => game.moves >= 5);
  await page.evaluate(() => game.removeAttribute("autoplay"));

  await wait(60_000);
  await load(page, "1024 1024 8 16 / 0 0 2 4 / 0 0 0 0 / 0 0 0 2");
  await playSlowly(12);
  await wait(60_000);
  await load(page, await read(page, "record"));
  await call("load", await read(page, "record"), { branch: true });
  await playSlowly(6);
  await wait(60_000);
  await load(page, "2 2 0 0 / 0 0 0 0 / 0 0 4 0");
  await call("follow", "left", { square: 11, value: 4 });
  await call("follow", "down", { square: 0, value: 2 });

  await start({ size: 8 }, 2200);
  await start({ size: 8 }, 1100);
  // An undone tail that reaches back over the end of a saved chunk.
  await call("seek", 1021);
  await call("undo");
  await start({ size: 5 }, 300);
  await call("undo");
  await call("undo");
  await start({ size: 5 }, 150);
  await call("undo");

  const host = await open(`${server.url}embed/?storage-key=blog`);
  await play(host, 25);
  await wait(60_000);
  await host.evaluate(() => (game.newGame(), game.library.games()));
  await play(host, 10);
  await host.close();

  await start({ size: 4 }, 25);
  await answerChallenge(15);
  await setAttributes(page, { size: "5" });
  await library(page, "games");

  // The database stops answering, so an undone line and a displaced game wait in `localStorage`.
  await wait(60_000);
  await page.evaluate(() => {
    indexedDB.open = IDBDatabase.prototype.transaction = () => {
      throw new DOMException("Internal error.", "UnknownError");
    };
  });
  await branch(page, 4);
  await call("newGame", { size: 5 });
  await playSlowly(40);
  await setAttributes(page, { size: "4" });
  await wait(20_000);
  await play(page, 5);

  await click(page, "Settings");
  for (const box of await page.locator("dialog [type=checkbox]").all()) await box.click();
  for (const list of await page.locator("dialog select").all())
    await list.selectOption({ index: (await list.locator("option").count()) - 1 });
  await page.close();
  await wait(60_000);
}

const recording = (name, body) =>
  browserTest(name, async ({ open, context }) => {
    await context.clock.setFixedTime(recorded.now);
    await body(open, context);
  });

recording("play", async (open, context) => {
  await playProfile(open, context);
  recorded.profile = await profiles.saveProfile(context, server);
});

recording("open the profile", async (open, context) => {
  await profiles.restoreProfile(context, server, recorded.profile);
  const page = await open(server.url);
  const { expected } = recorded;
  expected.board = await profiles.readBoard(page);
  const settings = Object.keys(recorded.profile.localStorage).flatMap(
    (key) => key.split("game-2048:setting:")[1] ?? [],
  );
  expected.settings = await page.evaluate(
    (names) => Object.fromEntries(names.map((name) => [name, game.getAttribute(name)])),
    settings,
  );
  recorded.backup = await library(page, "export");
  expected.mistakes = await library(page, "mistakes");
  expected.sprint = await profiles.readSprints(page);
  expected.library = await profiles.readLibrary(page);
  expected.resumed = await profiles.resumeEach(page, expected.library.games);
  const host = await open(`${server.url}embed/?storage-key=blog`);
  expected.host = await profiles.readLibrary(host);
});

recording("follow links", async (open, context) => {
  await profiles.restoreProfile(context, server, recorded.profile);
  const replays = Object.values(recorded.expected.library.records).map((text) => `#game=${text}`);
  const links = ["#daily", "#board=100200000400730b", "#seed=7", "#seed=9007199254740991&size=3x4"];
  const page = await open(server.url);
  recorded.expected.links = {};
  for (const hash of [...links, ...replays.filter((_, at) => at % 3 === 0)])
    recorded.expected.links[hash] = await profiles.readLink(page, hash);
  // JSON has no `undefined`, and leaving it out would leave it unchecked.
  const text = JSON.stringify(recorded, (_, value) => value ?? null, 1);
  const compact = text.replace(/\[[\d,\s]+\]/g, (numbers) => numbers.replace(/\s/g, ""));
  writeFileSync(join(folder, "profile.json"), `${compact}\n`);
});
