// A tab of an earlier release stays open across a deploy, and the player goes on in it.
import assert from "node:assert/strict";
import { RELEASES, serveRelease } from "../support/releases.js";
import { browserTest, eventually, library, play, read, reload, site } from "../support/site.js";
import {
  BOARD_PAGE,
  assertKept,
  branch,
  keptRecords,
  newGame,
  untilInStep,
} from "../support/storage.js";

for (const release of RELEASES) {
  const acrossDeploy = (name, body) =>
    browserTest(`a tab of ${release}: ${name}`, async ({ open }) => {
      const old = await open(serveRelease(site, release));
      await play(old, 10);
      await library(old, "games");
      const current = await open(BOARD_PAGE);
      await assertKept(current, [await untilInStep(current, old)]);
      await body({ old, current, open });
    });

  acrossDeploy("a new tab follows its moves", async ({ old, current }) => {
    for (const count of [7, 1, 7]) {
      await play(old, count);
      await assertKept(current, [await untilInStep(current, old)]);
    }
    await reload(current);
    await assertKept(current, [await untilInStep(current, old)]);
  });

  acrossDeploy("what it plays after an undo is kept", async ({ old, current }) => {
    const givenUp = await read(old, "cells");
    await branch(old, 3);
    await play(old, 7);
    const record = await read(old, "record");
    if (release !== "release-1") return assertKept(current, [record]);

    // The first release stores no trace of an undo, so the line that it gave up stays too. That
    // line stands at whichever of the undos the new tab saw last, with the rest to redo.
    await eventually(async () => (await keptRecords(current)).includes(record));
    const [, other, ...more] = (await library(current, "games")).sort((a, b) => b.moves - a.moves);
    await library(current, "resume", other.id);
    await current.evaluate(() => game.seek(game.length));
    assert.deepEqual([await read(current, "cells"), more], [givenUp, []]);
  });

  acrossDeploy("the next visit has all its games", async ({ old, current, open }) => {
    await current.close();
    const records = [];
    for (const [size, moves] of [
      [4, Infinity],
      [5, 6],
      [4, 4],
    ]) {
      if (records.length > 0) await newGame(old, { size });
      await play(old, moves);
      records.push(await read(old, "record"));
    }
    const best = await read(old, "best");
    await old.close();
    const next = await open(BOARD_PAGE);
    await assertKept(next, records);
    assert.deepEqual([await read(next, "record"), await read(next, "best")], [records[2], best]);
  });

  acrossDeploy("where a new tab went another way, both lines stay", async ({ old, current }) => {
    await play(current, 1);
    await branch(current, 1);
    await play(current, 8);
    const records = [await read(current, "record")];
    await play(old, 5);
    records.push(await read(old, "record"));
    await assertKept(current, records);
    await old.close();
    await reload(current);
    await assertKept(current, records);
  });
}
