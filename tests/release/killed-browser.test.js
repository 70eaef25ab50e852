// A whole Chromium with a profile on disk is killed in mid-game, and started again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "game-2048-element/engine";
import { NO_CHROMIUM } from "../support/browsers.js";
import { launchKillable } from "../support/killable.js";
import { scratchFolder } from "../support/processes.js";
import { eventually, library, read, site } from "../support/site.js";
import { newGame } from "../support/storage.js";

const KILL = {
  skip: NO_CHROMIUM || (process.platform === "win32" && "Windows has no process groups"),
  timeout: 300_000,
};

/**
 * Plays fast and never stops. Gives the game as it was 2 s ago, by a clock that slows with the
 * machine: each of its ticks also waits for a write to a database of its own.
 */
const playFast = (page) =>
  page.evaluate(async () => {
    const directions = ["left", "down", "right", "up"];
    const move = () => directions.some((_, turn) => game.move(directions[(game.moves + turn) % 4]));
    const write = async () => {
      const opening = indexedDB.open("clock");
      opening.onupgradeneeded = () => opening.result.createObjectStore("ticks");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("ticks", "readwrite");
      transaction.objectStore("ticks").put(0, 0);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    };
    const wait = async (ms) => {
      for (let left = ms; left > 0; left -= 100)
        await Promise.all([write(), new Promise((resolve) => setTimeout(resolve, 100))]);
    };
    setInterval(move, 40);
    // Just after the first checkpoint is the moment that waits longest for the next.
    await wait(1100);
    const { moves, best, record } = game;
    await wait(2000);
    return { moves, best, record };
  });

async function assertRecovered(page, { moves, best, record }) {
  assert.ok(moves > 0 && best > 0);
  // Until the database answers, the board may have an earlier game, and a longer one.
  await eventually(async () => {
    const shown = Game.parse(await read(page, "record"));
    return shown.seed === Game.parse(record).seed && shown.moves >= moves;
  });
  assert.ok((await read(page, "best")) >= best);
  const recordThen = await page.evaluate((moves) => {
    game.seek(moves);
    const { record } = game;
    game.seek(game.length);
    return record;
  }, moves);
  assert.equal(recordThen, record);
}

async function killThrice(t, url) {
  const profile = scratchFolder();
  const launch = () => launchKillable(t, profile, url);
  const killInPlay = async ({ page, kill }, gameCount) => {
    const then = await playFast(page);
    await kill();
    const reopened = await launch();
    await assertRecovered(reopened.page, then);
    assert.equal((await library(reopened.page, "games")).length, gameCount);
    return reopened;
  };

  // The first visit's game, of which `localStorage` has nothing on disk.
  let browser = await launch();
  await newGame(browser.page, { size: 8 });
  browser = await killInPlay(browser, 1);

  // A game of which it has an earlier copy.
  await browser.quit();
  browser = await killInPlay(await launch(), 1);

  // A new game, where it still names the one before.
  await newGame(browser.page);
  await killInPlay(browser, 2);
}

for (const [name, path] of Object.entries({ site: "", embed: "embed/" })) {
  test(`a killed browser loses 2 s of play at most, and doubles no game: ${name}`, KILL, (t) =>
    killThrice(t, site.url + path),
  );
}
