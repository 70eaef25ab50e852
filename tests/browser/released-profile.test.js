// What players stored with a release opens whole. The expected values are what that release showed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  readBoard,
  readLibrary,
  readLink,
  restoreProfile,
  resumeEach,
} from "../support/profile.js";
import { browserTest, library, listen, play, read, reload, site } from "../support/site.js";

const { now, profile, backup, expected } = JSON.parse(
  readFileSync(new URL("../fixtures/release-1/profile.json", import.meta.url), "utf8"),
);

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
async function useRecordedDay(context) {
  await context.clock.setFixedTime(now);
  await context.addCookies([{ name: "visit", value: "1000", url: site.url }]);
}

function profileTest(name, body) {
  browserTest(name, async (tools) => {
    await useRecordedDay(tools.context);
    await restoreProfile(tools.context, site, profile);
    await body(tools);
  });
}

profileTest("the board, settings, games, ranking and statistics are whole", async (tools) => {
  await tools.context.addInitScript(() => {
    window.errors = [];
    addEventListener("game-error", ({ detail }) => window.errors.push(detail.message));
  });
  const page = await tools.open();
  assertAsReleased(await readBoard(page), expected.board);
  for (const [name, value] of Object.entries(expected.settings))
    assert.equal(await page.locator("main game-2048").getAttribute(name), value, name);
  assertAsReleased(await readLibrary(page), expected.library);
  assertAsReleased(await resumeEach(page, expected.library.games), expected.resumed);
  assert.deepEqual(await page.evaluate(() => window.errors), []);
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
  assertAsReleased(await readLibrary(await open("embed/?storage-key=blog")), expected.host);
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

browserTest("its backup gives another device everything", async ({ open, context }) => {
  await useRecordedDay(context);
  const page = await open();
  const { games, records, sizes, best } = expected.library;
  assert.equal(await library(page, "import", backup), games.length);
  const imported = games.map((game) => ({ ...game, current: false }));
  assertAsReleased(await readLibrary(page), { games: imported, records, sizes, best });
  assertAsReleased(await resumeEach(page, games), expected.resumed);
});
