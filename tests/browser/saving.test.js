// Games in the browser's real stores, in one tab and in two. The crate tests the rules of merging.
import { Game } from "game-2048-element/engine";
import { backupOf } from "../support/backups.js";
import { expect, test } from "../support/fixtures.js";
import { OPEN_BOARD, branch, button, call, choose, click, eventually } from "../support/game.js";
import { expectGame, expectText, library, load, openFile, play } from "../support/game.js";
import { problems, read, readAll, reload, savedFile, set, shown, visit } from "../support/game.js";
import { breakDatabase, expectInStep, expectKept, fillLocalStorage } from "../support/storage.js";
import { holdDatabase, keptRecords, leave, silenceDatabase, stored } from "../support/storage.js";

const newGame = (page) => page.locator(".toolbar .newGame").click();

async function twoTabsAtMove10(open) {
  const first = await open("embed/");
  await play(first, 10);
  const second = await open("embed/");
  await expectInStep(second, first);
  return [first, second];
}

/** Changes `localStorage` while no game runs, and comes back. */
async function reopenAfter(page, change, argument) {
  const address = page.url();
  await leave(page);
  await page.evaluate(change, argument);
  await visit(page, address);
}

test("each size's game and best score come back after the tab closes", async ({ open }) => {
  const first = await open("embed/");
  await play(first, 40);
  const { cells, score } = await readAll(first, ["cells", "score"]);
  await set(first, { size: "3x4" });
  await expectGame(first, { moves: 0, best: 0 });
  await first.close();
  const second = await open("embed/?size=4");
  expect(await shown(second)).toEqual(cells);
  await expectGame(second, { score, aids: [] });
  await newGame(second);
  await reload(second);
  await expect(second.locator(".js-best-score")).toHaveText(String(score));
  const records = await second.evaluate(() =>
    Array.from({ length: 20 }, () => (game.newGame(), game.record)),
  );
  expect(new Set(records).size, "each new game has a seed of its own").toBe(20);
});

test("whatever displaces a game, it can be resumed, removed and cleared", async ({ open }) => {
  const page = await open("embed/");
  const records = [];
  for (const displace of [
    () => newGame(page),
    () => load(page, OPEN_BOARD),
    () => set(page, { seed: 5 }),
  ]) {
    await play(page, 3 + records.length);
    records.push(await read(page, "record"));
    await displace();
  }
  await reload(page);
  await expectKept(page, records);
  const games = (await library(page, "games")).sort((a, b) => a.moves - b.moves);
  for (const [at, { id }] of games.entries()) {
    await library(page, "resume", id);
    await expectGame(page, { record: records[at] });
  }
  for (const { id } of [games[0], games[2]]) await library(page, "remove", id);
  await expectKept(page, [records[1]]);
  await expectGame(page, { moves: 0 });
  await expect(library(page, "resume", games[0].id)).rejects.toThrow("no longer among");
  await library(page, "clear");
  await reload(page);
  await expectKept(page, []);
  await expectGame(page, { best: 0 });
});

test("a load lands after a resume that was called before it", async ({ open }) => {
  const page = await open("embed/");
  await play(page, 10);
  await load(page, OPEN_BOARD);
  const [{ id }] = await library(page, "games");
  await page.evaluate(
    ([id, board]) => Promise.all([game.library.resume(id), game.load(board)]),
    [id, OPEN_BOARD],
  );
  await expectGame(page, { moves: 0, aids: ["loaded"] });
});

test("an empty storage key keeps nothing", async ({ open }) => {
  const page = await open("embed/?storage-key=");
  await play(page, 10);
  await newGame(page);
  await expectKept(page, []);
  expect(
    await page.evaluate(async () => [localStorage.length, await indexedDB.databases()]),
  ).toEqual([0, []]);
});

test("a second element that takes over a key keeps its play, and a host its keys", async ({
  open,
}) => {
  const page = await open("embed/?storage-key=quiz");
  await play(page, 3);
  await page.evaluate(async () => {
    localStorage["quiz:challengeLevel"] = "3";
    const second = Object.assign(document.createElement("game-2048"), { storageKey: "quiz" });
    const first = game;
    first.after(second);
    await second.ready;
    first.remove();
  });
  await play(page, 5);
  await reload(page);
  await expectGame(page, { moves: 8 });
  await newGame(page);
  await library(page, "clear");
  expect(await page.evaluate(() => localStorage["quiz:challengeLevel"])).toBe("3");
});

test.describe("in two tabs", () => {
  test("each follows the other, and an undone line does not come back", async ({ open }) => {
    const tabs = await twoTabsAtMove10(open);
    for (const [undoer, mover] of [tabs, tabs.toReversed()]) {
      await play(undoer, 6);
      // The library has the line that is about to be given up.
      const backup = await library(undoer, "export");
      await library(undoer, "import", backup);
      await click(undoer, "Undo");
      await expectInStep(mover, undoer);
      const record = await branch(mover, 2);
      await reload(mover);
      await expectInStep(undoer, mover);
      expect(await library(undoer, "import", backup)).toBe(0);
      for (const tab of tabs) await expectKept(tab, [record]);
    }
  });

  test("a race loses neither line", async ({ open }) => {
    const [first, second] = await twoTabsAtMove10(open);
    const start = Date.now() + 300;
    const burst = (page, ways) =>
      page.evaluate(
        ([ways, start]) => {
          while (Date.now() < start);
          for (const way of ways) game.move(way);
          return game.record;
        },
        [ways, start],
      );
    const lines = await Promise.all([
      burst(first, ["left", "up"]),
      burst(second, ["right", "down", "left"]),
    ]);
    // If one tab went second after all, its line goes on from the other's.
    const leadsOnFrom = (line) => (record) => {
      const kept = Game.parse(record);
      kept.seek(Math.min(kept.length, Game.parse(line).moves));
      return kept.record === line;
    };
    await expect(async () => {
      const kept = await keptRecords(first);
      expect(lines.filter((line) => !kept.some(leadsOnFrom(line)))).toEqual([]);
    }).toPass({ timeout: 30_000 });
    for (const tab of [first, second]) expect(await problems(tab)).toEqual([]);
  });

  test("Take back finds the game that the other has finished", async ({ open }) => {
    const [first, second] = await twoTabsAtMove10(open);
    await newGame(first);
    await play(second);
    const record = await stored(second);
    await second.close();
    await click(first, "Back to last game");
    await expectGame(first, { record });
    await expectKept(first, [record]);
  });

  test("a deleted game leaves the other's board, and clearing clears both", async ({ open }) => {
    const [first, second] = await twoTabsAtMove10(open);
    await newGame(first);
    await library(first, "remove", (await library(first, "games"))[0].id);
    await expectGame(second, { moves: 0 });
    await expect(button(first, "Back to last game")).toBeHidden();
    await call(second, "newGame", { size: 5 });
    await play(second, 30);
    await expectKept(first, [await stored(second)]);
    await library(first, "clear");
    await expectGame(second, { moves: 0, best: 0 });
    await reload(second);
    await expectKept(second, []);
  });

  test("the time played counts once", async ({ open, context }) => {
    let now = Date.now();
    await context.clock.setFixedTime(now);
    const tabs = await twoTabsAtMove10(open);
    for (let turn = 0; turn < 6; turn++) {
      const [mover, follower] = tabs.reverse();
      await context.clock.setFixedTime((now += 5000));
      await play(mover, 1);
      await expectInStep(follower, mover);
    }
    for (const tab of tabs) expect((await library(tab, "stats")).time).toBe(30_000);
  });

  test("a killed one keeps its moves", async ({ open, context }) => {
    const [page, witness] = await twoTabsAtMove10(open);
    await witness.close();
    const session = await context.newCDPSession(page);
    session.send("Page.crash").catch(() => {});
    await page.waitForEvent("crash");
    await expectGame(await open("embed/"), { moves: 10 });
  });
});

test.describe("when a store fails", () => {
  test("play and saving wait for no database, which gets all at a later visit", async ({
    open,
    page,
  }) => {
    await page.addInitScript(silenceDatabase);
    await visit(page, "");
    await read(page, "ready");
    await play(page, 10);
    await reload(page);
    await expectGame(page, { moves: 10 });
    const record = await branch(page, 2);
    await newGame(page);
    await page.close();
    await expectKept(await open("embed/"), [record]);
  });

  test("with the database failing, the daily game and a backup work, and it is said", async ({
    open,
    page,
  }) => {
    await page.addInitScript(breakDatabase);
    await visit(page, "");
    await play(page, 10);
    const records = [await read(page, "record")];
    await choose(page, "Daily game");
    await expectGame(page, { kind: "daily" });
    await play(page, 5);
    records.push(await read(page, "record"));
    await eventually(() => problems(page)).toContain("database-failed");
    await choose(page, "Your data");
    const backup = String(await savedFile(page, "Save a backup"));
    await expectText(page, "it does not hold everything");
    const elsewhere = await open("embed/?storage-key=elsewhere");
    await library(elsewhere, "import", backup);
    await expectKept(elsewhere, records);
  });

  test("a page that sleeps while the database works finds no failure", async ({ page }) => {
    await page.clock.install();
    await visit(page, "embed/");
    await play(page, 10);
    const record = await stored(page);
    const release = await holdDatabase(page);
    await newGame(page);
    await page.clock.fastForward(600_000);
    await release();
    await expectKept(page, [record]);
    expect(await problems(page)).toEqual([]);
  });

  for (const path of ["", "embed/"]) {
    test(`/${path} shows a failure only until the database answers again`, async ({ page }) => {
      await page.clock.install();
      await visit(page, path);
      await play(page, 10);
      await stored(page);
      const release = await holdDatabase(page);
      await newGame(page);
      await page.clock.runFor(10_000);
      await eventually(() => problems(page)).toContain("not-filed");
      await expect(page.locator(".toast")).toBeVisible();
      await release();
      await expect(page.locator(".toast")).toBeHidden();
    });
  }

  test("with both stores blocked, play goes on, with one warning", async ({ page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") }),
    );
    await page.addInitScript(breakDatabase, "SecurityError");
    await visit(page, "");
    await play(page, 10);
    await expectText(page.getByRole("alert"), "isn't being saved");
    await click(page, "Dismiss");
    await play(page, 1);
    await expectGame(page, { moves: 11 });
    await expect(page.locator(".toast")).toBeHidden();
    expect(await problems(page)).toEqual(["not-saved"]);
  });

  test("with `localStorage` full, every game and the best score are kept", async ({ open }) => {
    const page = await open("embed/");
    await play(page, 10);
    await page.evaluate(fillLocalStorage);
    await play(page);
    const { record, best } = await readAll(page, ["record", "best"]);
    await newGame(page);
    await play(page, 20);
    const last = await stored(page);
    await reload(page);
    await expectKept(page, [record, last]);
    await expectGame(page, { best, record: last });
  });

  test("with the database blocked, `remove` and `clear` work", async ({ open, page }) => {
    await page.addInitScript(breakDatabase);
    await visit(page, "embed/");
    await play(page, 3);
    const record = await read(page, "record");
    await newGame(page);
    await play(page, 4);
    await library(page, "remove", (await library(page, "games"))[0].id);
    await expectKept(page, [record]);
    await library(page, "clear");
    await expectKept(await open("embed/"), []);
  });

  test("after a crash has set `localStorage` back, the longer line reopens", async ({ open }) => {
    const page = await open("embed/");
    await play(page, 10);
    const early = await page.evaluate(() => ({ ...localStorage }));
    await play(page, 30);
    const [record, best] = [await stored(page), await read(page, "best")];
    await reopenAfter(
      page,
      (early) => {
        localStorage.clear();
        Object.assign(localStorage, early);
      },
      early,
    );
    await eventually(() => problems(page)).toEqual(["restored"]);
    await expectGame(page, { record, best });
    await expectKept(page, [record]);
    await reload(page);
    await expectKept(page, [record]);
    expect(await problems(page)).toEqual([]);
  });

  test("a damaged save comes back from the database, or else is said", async ({ open }) => {
    function cutEveryValue() {
      for (const [key, value] of Object.entries(localStorage))
        localStorage[key] = value.slice(0, value.length / 2);
    }
    const page = await open("embed/");
    await play(page, 30);
    const [record, best] = [await stored(page), await read(page, "best")];
    await reopenAfter(page, cutEveryValue);
    await expectGame(page, { record, best });
    await expectKept(page, [record]);

    await visit(page, "embed/?storage-key=new");
    await page.evaluate(silenceDatabase);
    await play(page, 30);
    await reopenAfter(page, cutEveryValue);
    await eventually(() => problems(page)).toContain("damaged-save");
    await play(page, 3);
    await expectKept(page, [await read(page, "record")]);
  });
});

test.describe("backups", () => {
  test("one makes a new device as the old one was, with no reload", async ({ open, serve }) => {
    const old = await open();
    await call(old, "newGame", { size: 3 });
    await play(old);
    await call(old, "newGame", { size: 4 });
    await play(old, 20);
    await choose(old, "Settings");
    await old.getByRole("combobox", { name: "Palette" }).selectOption("prism");
    await click(old, "Close");
    await choose(old, "Your data");
    const backup = await savedFile(old, "Save a backup");

    // Another origin has storage of its own.
    const page = await open((await serve()).url);
    await choose(page, "Your data");
    await openFile(page, backup, "Import a backup");
    await expectText(page, "The backup added 2 games.");
    await expect(page.locator("html")).toHaveAttribute("data-palette", "prism");
    await expectGame(page, await readAll(old, ["record", "best", "palette"]));
    expect(await library(page, "games")).toEqual(await library(old, "games"));
    expect(await problems(page)).toEqual([]);
  });

  test("an import shows its progress, and its end even if closed", async ({ open }) => {
    const page = await open();
    await page.evaluate(() => {
      new MutationObserver(() => {
        const done = document.querySelector("dialog progress")?.value;
        if (!(done > 0 && done < 1) || window.closedAt) return;
        window.closedAt = done;
        document.querySelector("dialog").close();
      }).observe(document.body, { subtree: true, attributes: true });
    });
    await openFile(page, backupOf(1500));
    await expectText(page, "The backup added 1500 games.");
    expect(await page.evaluate(() => window.closedAt)).toBeGreaterThan(0);
  });

  test("a cut one is taken only if asked, and damaged lines are named", async ({ open }) => {
    const page = await open();
    const lines = backupOf(15).split("\n");
    await openFile(page, lines.slice(0, 3).join("\n"));
    await expectText(page, "The backup was cut short: 13 more lines should follow.");
    await expectKept(page, []);
    await click(page, "Import what is there");
    await expectText(page, "The backup added 2 games.");
    await click(page, "Close");

    await openFile(
      page,
      `${lines.map((line, at) => (at > 4 ? line.slice(0, -3) : line)).join("\n")}\n`,
    );
    await expectText(page, "The backup added 2 games.");
    await expectText(page, "11 lines were left out:");
    await expectText(page, /^Line 6 of the backup: .*damaged/);

    const code = await page.evaluate((lines) => {
      const text = lines.with(2, "A".repeat(17 * 2 ** 20)).join("\n");
      return game.library.import(text).catch(({ cause }) => cause.code);
    }, lines);
    expect(code).toBe("line-too-long");
    expect(await library(page, "games")).toHaveLength(4);
  });

  test("on Safari alone, the advice to install says to make one first", async ({ open }) => {
    const page = await open();
    const advice = page.getByText("Save a backup here first, then import it in the app.");
    await choose(page, "Your data");
    await expectText(page, "Installed as an app");
    await expect(advice).toHaveCount(0);
    await click(page, "Close");
    await page.evaluate(() => (navigator.standalone = false));
    await choose(page, "Your data");
    await expect(advice).toBeVisible();
  });
});
