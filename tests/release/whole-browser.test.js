// What needs a Chromium with the parts that Playwright turns off.
import { Game } from "game-2048-element/engine";
import { expect, test } from "../support/fixtures.js";
import { choose, click, eventually, expectPanels, play, reload } from "../support/game.js";
import { expectInStep, expectKept, leave, stored } from "../support/storage.js";

test.use({
  launchOptions: [
    ({ launchOptions }, use) =>
      use({
        ...launchOptions,
        ignoreDefaultArgs: ["--disable-back-forward-cache", "--hide-scrollbars"],
      }),
    { scope: "worker" },
  ],
});
test.describe.configure({ mode: "default" });

test("a tab that comes Back from the back/forward cache drops no line", async ({
  open,
  context,
}) => {
  const first = await open("embed/");
  await play(first, 10);
  const second = await open("embed/");
  await expectInStep(second, first);
  await stored(first);
  await second.evaluate(async () => {
    await game.library.games();
    // It moves before any event can tell it of the longer line.
    addEventListener("pageshow", ({ persisted }) => {
      for (const direction of ["up", "left", "up", "left"]) game.move(direction);
      window.cameBack = { persisted, record: game.record };
    });
  });
  // Playwright loses track of a page that comes from the cache, and the protocol does not.
  const session = await context.newCDPSession(second);
  const inSecond = async (expression) =>
    (await session.send("Runtime.evaluate", { expression, returnByValue: true })).result.value;
  await leave(second);
  await play(first, 15);
  const longer = await stored(first);
  await click(first, "New game");
  await expectKept(first, [longer]);

  await inSecond("history.back()");
  await eventually(() => inSecond("window.cameBack?.persisted").catch(() => {})).toBe(true);
  const records = [await inSecond("window.cameBack.record")];
  const continued = Game.parse(records[0]);
  continued.seek(25);
  expect(continued.record).toBe(longer);
  await expectKept(first, records);
  await reload(first);
  await expectKept(first, records);
});

test("a click on a panel's scrollbar does not close it", async ({ open }) => {
  const page = await open();
  await page.setViewportSize({ width: 900, height: 400 });
  await choose(page, "Settings");
  const { x, y, width, height } = await page.locator("dialog").boundingBox();
  await page.mouse.click(x + width - 6, y + height - 40);
  await expect(page.locator(".panel-body")).not.toHaveJSProperty("scrollTop", 0);
  await expectPanels(page, "Settings");
});
