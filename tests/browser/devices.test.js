// Games that travel by backup. Another storage key stands for another device.
import assert from "node:assert/strict";
import { browserTest, library, play, read, setAttributes } from "../support/site.js";
import { BOARD_PAGE, assertKept, newGame } from "../support/storage.js";

async function twoDevices(open) {
  const devices = [await open(BOARD_PAGE), await open(BOARD_PAGE)];
  await setAttributes(devices[1], { "storage-key": "elsewhere" });
  return devices;
}

const carry = async (from, to) => library(to, "import", await library(from, "export"));

for (const [name, options, otherSize] of [
  ["5×5", { size: 5 }, "4"],
  ["daily", { daily: true }, "5"],
]) {
  browserTest(`a ${name} game continued elsewhere comes back as one`, async ({ open }) => {
    const [home, away] = await twoDevices(open);
    await newGame(home, options);
    await play(home, 20);
    await carry(home, away);
    await library(away, "resume", (await library(away, "games"))[0].id);
    await play(away, 30);
    const longer = await read(away, "record");
    await setAttributes(home, { size: otherSize });
    await carry(away, home);
    await assertKept(home, [longer]);
    await setAttributes(home, { size: String(options.size ?? 4) });
    assert.deepEqual([await read(home, "record"), await read(home, "aids")], [longer, []]);
    assert.equal(await read(home, "daily"), await read(away, "daily"));
  });
}

browserTest("the first try at a daily game counts, on both devices", async ({ open, context }) => {
  const [home, away] = await twoDevices(open);
  for (const [page, hour, moves] of [
    [home, 9, 20],
    [away, 10, 40],
  ]) {
    await context.clock.setFixedTime(Date.UTC(2027, 0, 5, hour));
    await newGame(page, { daily: true });
    await play(page, moves);
  }
  await carry(away, home);
  await carry(home, away);
  for (const page of [home, away]) {
    const tries = await library(page, "games", { daily: true });
    assert.deepEqual(tries.map(({ moves, aids }) => [moves, aids]).sort(), [
      [20, []],
      [40, ["seed"]],
    ]);
  }
  assert.deepEqual(await read(away, "aids"), ["seed"]);
});
