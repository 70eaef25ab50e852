import assert from "node:assert/strict";
import {
  CLIPBOARD,
  browserTest,
  click,
  copied,
  library,
  play,
  read,
  until,
} from "../support/site.js";

browserTest(
  "the daily game is one seed by UTC date, and its first try counts",
  { ...CLIPBOARD, timezoneId: "Pacific/Auckland" },
  async ({ open, context }) => {
    await context.clock.setSystemTime(new Date("2026-12-25T20:00:00Z"));
    const other = await open();
    await play(other, 4);
    const page = await open("#daily");
    await until(page, () => game.daily === "2026-12-25");
    assert.deepEqual(
      [await read(page, "record"), await read(other, "moves")],
      ["AUQAntXC0PiZkAkAAJXoc2Q", 4],
    );
    await play(page, 6);
    await click(page, "4×4");
    await until(page, () => game.moves === 4);
    await click(page, "Daily game");
    await until(page, () => game.moves === 6);
    await play(page, Infinity);
    const score = (await read(page, "score")).toLocaleString("en");
    await page.getByRole("dialog", { name: "Daily game" }).waitFor();
    assert.match(
      await copied(page, "Copy result"),
      new RegExp(`^2048 daily, 2026-12-25\n${score} points.*\nUnassisted\n.*#daily$`, "s"),
    );
    await click(page, "Practise");
    assert.deepEqual(
      [await read(page, "aids"), (await library(page, "stats")).streak],
      [["seed"], 1],
    );
  },
);
