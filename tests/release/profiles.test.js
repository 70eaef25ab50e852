// What players stored with each release opens whole, however its first visit here goes.
// The expected values are what that release showed.
import { expect, test } from "../support/fixtures.js";
import { eventually, expectGame, library, play, read, reload, visit } from "../support/game.js";
import { controlled } from "../support/offline.js";
import { RELEASES, expectAsReleased, expectWhole, readLibrary } from "../support/profile.js";
import { readLink, restoreProfile, resumeEach, saveProfile } from "../support/profile.js";
import { useRecording } from "../support/profile.js";

/** For a page: every write is lost just before it commits. */
function abortEveryWrite() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...row) {
    const request = put.apply(this, row);
    request.addEventListener("success", () => this.transaction.abort());
    return request;
  };
}

/** What a crash can leave of `localStorage`. The crate's tests try every point in between. */
const CRASHES = {
  "all of it done": (_, after) => after,
  "none of it done": (before) => before,
};

for (const release of RELEASES) {
  test.describe(release, () => {
    test("it is whole after a crash between the database's migration and localStorage's", async ({
      open,
      context,
      site,
    }) => {
      const { profile, expected } = await useRecording(context, site, release);
      const first = await open();
      const oldKeys = () =>
        Object.keys(localStorage).filter((key) => /^game-2048:(?!row|setting|lesson)/.test(key));
      await eventually(() => first.evaluate(oldKeys)).toEqual([]);
      await first.close();
      const after = await saveProfile(context, site);
      for (const [name, crash] of Object.entries(CRASHES)) {
        await test.step(name, async () => {
          const localStorage = crash(profile.localStorage, after.localStorage);
          await restoreProfile(context, site, { ...after, localStorage });
          const page = await open();
          await expectWhole(page, expected);
          await page.close();
        });
      }
    });

    test("it is whole after a visit whose commits were all lost", async ({
      open,
      context,
      site,
    }) => {
      const { backup, expected } = await useRecording(context, site, release);
      const page = await context.newPage();
      await page.addInitScript(abortEveryWrite);
      await visit(page, "");
      await expect(library(page, "import", backup)).rejects.toThrow();
      await page.close();
      await expectWhole(await open(), expected);
    });

    test("its backup adds nothing to it, and play goes on beside the rest", async ({
      open,
      context,
      site,
    }) => {
      const { backup, expected } = await useRecording(context, site, release);
      const page = await open();
      expect(await library(page, "import", backup)).toBe(0);
      const current = expected.library.games.find(({ current }) => current);
      await play(page, 3);
      const record = await read(page, "record");
      await reload(page);
      await expectGame(page, { record });
      const [first, ...rest] = await library(page, "games");
      expect(first).toMatchObject({ id: current.id, moves: current.moves + 3 });
      expectAsReleased(
        rest,
        expected.library.games.filter((other) => other !== current),
      );
    });

    test("a host's key keeps its games, and the backup fills another", async ({
      open,
      context,
      site,
    }) => {
      const { backup, expected } = await useRecording(context, site, release);
      const host = await readLibrary(await open("embed/?storage-key=blog"));

      const lists = { ...expected.host, boards: { "4x4": expected.host.boards["4x4"] } };
      delete lists.best;
      expectAsReleased(host, lists);
      // The second release wrongly showed that game as the 3×4 one too.
      expect(Object.keys(host.boards)).toEqual(["4x4"]);

      const page = await open("embed/?storage-key=elsewhere");
      const { games, records, sizes, best } = expected.library;
      expect(await library(page, "import", backup)).toBe(games.length);
      // Only from version 3 does a backup say which game was on the board.
      const imported = games.map((each) => ({
        ...each,
        current: each.current && release >= "release-3",
      }));
      expectAsReleased(await readLibrary(page), { games: imported, records, sizes, best });
      expectAsReleased(await resumeEach(page, games), expected.resumed);
    });

    test("each link opens the same board", async ({ open, context, site }) => {
      const { expected } = await useRecording(context, site, release);
      const page = await open();
      for (const [hash, board] of Object.entries(expected.links))
        expectAsReleased(await readLink(page, hash), board);
    });

    test.describe(() => {
      test.use({ serviceWorkers: "allow" });

      test("it opens whole with the server stopped", async ({ open, context, site }) => {
        const first = await open();
        await controlled(first);
        await first.close();
        const { expected } = await useRecording(context, site, release);
        site.close();
        await expectWhole(await open(), expected);
      });
    });
  });
}
