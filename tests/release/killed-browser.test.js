// A whole Chromium with a profile on disk is killed in mid-game, and started again.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromium } from "@playwright/test";
import { Game } from "game-2048-element/engine";
import { expect, test } from "../support/fixtures.js";
import { call, eventually, library, nameGame, read, visit } from "../support/game.js";
import { scratchFolder } from "../support/processes.js";

test.skip(process.platform === "win32", "Windows has no process groups.");

const FLAGS = ["--headless", "--no-sandbox", "--no-first-run", "--disable-dev-shm-usage"];

/** `kill` gives the browser no time to write anything, and `quit` all that it wants. */
function startChromium({ executablePath, args }, profile) {
  const flags = [...args, ...FLAGS, "--remote-debugging-port=0", `--user-data-dir=${profile}`];
  // Its own process group, so that its children die with it.
  const options = { detached: true, stdio: ["ignore", "ignore", "pipe"] };
  const child = spawn(executablePath, [...flags, "about:blank"], options);
  const exited = once(child, "exit");
  const connected = new Promise((resolve, reject) => {
    let printed = "";
    child.stderr.on("data", (text) => {
      const found = /listening on (ws:\S+)\s/.exec((printed += text));
      if (found) resolve(found[1]);
    });
    exited.then(() => reject(new Error(`Chromium ended:\n${printed}`)), reject);
  }).then((address) => chromium.connectOverCDP(address));
  return {
    async open(url) {
      const page = await (await connected).contexts()[0].newPage();
      await page.addInitScript(nameGame);
      return visit(page, url);
    },
    async kill() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
      await exited;
    },
    async quit() {
      const session = await (await connected).newBrowserCDPSession();
      await Promise.all([exited, session.send("Browser.close").catch(() => {})]);
    },
  };
}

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
    // Just after the first sync is the moment that waits longest for the next.
    await wait(1100);
    const { moves, best, record } = game;
    await wait(2000);
    return { moves, best, record };
  });

async function expectRecovered(page, { moves, best, record }) {
  expect(Math.min(moves, best)).toBeGreaterThan(0);
  // Until the database answers, the board may have an earlier game, and a longer one.
  await eventually(async () => {
    const shown = Game.parse(await read(page, "record"));
    shown.seek(Math.min(moves, shown.length));
    return shown.record;
  }).toBe(record);
  expect(await read(page, "best")).toBeGreaterThanOrEqual(best);
}

let browser;
test.afterEach(() => browser?.kill());

for (const path of ["", "embed/"]) {
  test(`at /${path}, a killed browser loses 2 s at most, and doubles no game`, async ({
    site,
    launchOptions,
  }) => {
    const profile = scratchFolder();
    function restart() {
      browser = startChromium(launchOptions, profile);
      return browser.open(site.url + path);
    }
    async function killInPlay(page, games) {
      const then = await playFast(page);
      await browser.kill();
      const reopened = await restart();
      await expectRecovered(reopened, then);
      expect(await library(reopened, "games")).toHaveLength(games);
      return reopened;
    }

    // The first visit's game, of which `localStorage` has nothing on disk.
    let page = await restart();
    await call(page, "newGame", { size: 8 });
    await killInPlay(page, 1);

    // A game of which it has an earlier copy.
    await browser.quit();
    page = await killInPlay(await restart(), 1);

    // A new game, where it still names the one before.
    await call(page, "newGame");
    await killInPlay(page, 2);
  });
}
