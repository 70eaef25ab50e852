// What players stored with a release opens whole. The expected values are what that release showed.
import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import {
  readBoard,
  readLibrary,
  readLink,
  readSprints,
  restoreProfile,
  resumeEach,
  saveProfile,
} from "../support/profile.js";
import { RELEASES, recordingOf } from "../support/releases.js";
import { serve } from "../support/server.js";
import { WITH_WORKER } from "../support/service-worker.js";
import {
  browserTest,
  eventually,
  library,
  listen,
  play,
  read,
  ready,
  reload,
  site,
  until,
} from "../support/site.js";
import { noteProblems, problems } from "../support/storage.js";

/** `found` without the fields that have been added since. Lists are kept whole. */
function releasedPart(found, released) {
  if (!found || !released || typeof found !== "object") return found ?? null;
  if (Array.isArray(found)) return found.map((item, at) => releasedPart(item, released[at]));
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, releasedPart(found[key], released[key])]),
  );
}

const assertAsReleased = (found, released) =>
  assert.deepEqual(releasedPart(found, released), released);

/** The day of the recording, with other random numbers: a new game must not get a stored id. */
async function useRecordedDay(context, { now }) {
  await context.clock.setFixedTime(now);
  await context.addCookies([{ name: "visit", value: "1000", url: site.url }]);
}

/** A release had no kinds. They follow from a game's day, its friend's game and its rules. */
function assertKinds(games, { challenges = {} }) {
  for (const { id, kind, challenge, daily, timeLimit } of games) {
    const others = timeLimit ? "sprint" : "ordinary";
    assert.equal(kind, daily ? "daily" : challenges[id] ? "challenge" : others, id);
    assertAsReleased(challenge, challenges[id] ?? null);
  }
}

async function assertGamesWhole(page, expected) {
  assertKinds(await library(page, "games"), expected);
  if (expected.mistakes) assertAsReleased(await library(page, "mistakes"), expected.mistakes);
  if (expected.sprint) assertAsReleased(await readSprints(page), expected.sprint);
  assertAsReleased(await readLibrary(page), expected.library);
}

async function assertWhole(page, { expected }) {
  assertAsReleased(await readBoard(page), expected.board);
  for (const [name, value] of Object.entries(expected.settings))
    assert.equal(await page.locator("main game-2048").getAttribute(name), value, name);
  await assertGamesWhole(page, expected);
  assert.deepEqual(await problems(page), []);
}

const isOldKey = (key) => /^game-2048:(game:|current:|undone:|challenge$)/.test(key);

const untilMigrated = (page) =>
  eventually(async () => !(await page.evaluate(() => Object.keys(localStorage))).some(isOldKey));

/** For a page: every write in this mode is lost just before it commits. */
function abortEveryWrite(mode) {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    if (this.transaction.mode === mode)
      request.addEventListener("success", () => this.transaction.abort());
    return request;
  };
}

/** What a crash can leave, from the profile before the migration and after it. */
const CRASHES = {
  "all of the migration done": (_, after) => after,
  "the database committed, and `localStorage` as it was": (before, after) => ({
    ...after,
    localStorage: before.localStorage,
  }),
  "the database committed, and `localStorage` half tidied": (before, after) => {
    const old = Object.entries(before.localStorage).filter(([key]) => isOldKey(key));
    const heads = old.filter(([key]) => /:game:\d+$/.test(key));
    // The games go first, and the slots' keys as each game gets its new one.
    const left = Object.fromEntries(
      old.filter((entry) => heads.indexOf(entry) % 2 !== 0 && !entry[0].includes(":current:")),
    );
    return { ...after, localStorage: { ...after.localStorage, ...left } };
  },
};

for (const release of RELEASES) {
  const recording = recordingOf(release);
  const { profile, backup, expected } = recording;
  // Accuracy has had another scale since, so the chart leaves the earlier figures out.
  for (const { stats } of Object.values(expected.library.sizes)) stats.accuracies = [];

  const profileTest = (name, body, options) =>
    browserTest(`${release}: ${name}`, { timezoneId: "UTC", ...options }, async (tools) => {
      await useRecordedDay(tools.context, recording);
      await noteProblems(tools.context);
      await restoreProfile(tools.context, site, profile);
      await body(tools);
    });

  profileTest("the board, settings, games, ranking and statistics are whole", async ({ open }) => {
    const page = await open();
    await assertWhole(page, recording);
    assertAsReleased(await resumeEach(page, expected.library.games), expected.resumed);
    assert.deepEqual(await problems(page), []);
    await untilMigrated(page);
  });

  profileTest(
    "it opens whole with the server stopped",
    async ({ open, context, t }) => {
      const server = await serve(join(ROOT, "dist"));
      t.after(() => server.close());
      const first = await open(server.url);
      await until(first, () => navigator.serviceWorker.controller);
      await first.close();
      await restoreProfile(context, server, profile);
      server.close();
      await assertWhole(await open(server.url), recording);
    },
    WITH_WORKER,
  );

  for (const [name, crash] of Object.entries(CRASHES)) {
    profileTest(`it is whole after a crash with ${name}`, async ({ open, context }) => {
      const first = await open();
      await untilMigrated(first);
      // One more write, for whatever the first left to the next.
      await library(first, "import", "2048-backup 1 0");
      await first.close();
      await restoreProfile(context, site, crash(profile, await saveProfile(context, site)));
      await assertWhole(await open(), recording);
    });
  }

  profileTest("it is whole after visits whose commits were all lost", async (tools) => {
    for (const mode of ["versionchange", "readwrite"]) {
      const first = await tools.context.newPage();
      await first.addInitScript(abortEveryWrite, mode);
      await first.goto(site.url);
      await ready(first);
      await assert.rejects(library(first, "import", backup));
      await first.close();
    }
    await assertWhole(await tools.open(), recording);
  });

  profileTest("play goes on from it, and is saved beside the rest", async ({ open }) => {
    const page = await open();
    const heard = await listen(page);
    await play(page, 3);
    const record = await read(page, "record");
    assert.equal((await heard()).filter(({ name }) => name === "move").length, 3);
    await reload(page);
    assert.equal(await read(page, "record"), record);
    const [played, ...others] = expected.library.games;
    const [first, ...rest] = await library(page, "games");
    assert.deepEqual([first.id, first.moves], [played.id, played.moves + 3]);
    assertAsReleased(rest, others);
  });

  profileTest("a host's own storage key keeps its games", async ({ open }) => {
    const found = await readLibrary(await open("embed/?storage-key=blog"));
    const { games, records, sizes, boards } = expected.host;
    assertAsReleased(found, { games, records, sizes, boards: { "4x4": boards["4x4"] } });
    // The second release wrongly showed that game as the 3×4 one too.
    assert.deepEqual(Object.keys(found.boards), ["4x4"]);
  });

  profileTest("its own backup adds nothing to it", async ({ open }) => {
    const page = await open();
    assert.equal(await library(page, "import", backup), 0);
    assertAsReleased(await readLibrary(page), expected.library);
  });

  profileTest("each link opens the same board", async ({ open }) => {
    const page = await open();
    for (const [hash, board] of Object.entries(expected.links))
      assertAsReleased(await readLink(page, hash), board);
  });

  profileTest("its backup gives another device everything", async ({ open, context }) => {
    await restoreProfile(context, site, { databases: [] });
    const page = await open();
    const { games, records, sizes, best } = expected.library;
    assert.equal(await library(page, "import", backup), games.length);
    const imported = games.map((game) => ({ ...game, current: false }));
    assertAsReleased(await readLibrary(page), { games: imported, records, sizes, best });
    assertAsReleased(await resumeEach(page, games), expected.resumed);
  });
}
