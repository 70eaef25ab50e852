// Words and numbers where they have the least room.
import { launchChromium } from "../support/browsers.js";
import { expect, test } from "../support/fixtures.js";
import { PHONE, eventually, expectGame, load, nameGame, visit } from "../support/game.js";

test("under a minimum font size, a number that would overflow is shortened", async ({ site }) => {
  const browser = await launchChromium("--blink-settings=minimumFontSize=20");
  const page = await browser.newPage(PHONE);
  await page.addInitScript(nameGame);
  await visit(page, site.url);
  await load(page, ["1024 0 0 0 0 0 0 0", ...Array(7).fill("0 0 0 0 0 0 0 0")].join("/"));
  const sizes = (tile) => [null, "::before"].map((part) => getComputedStyle(tile, part).fontSize);
  await eventually(() => page.locator(".tile-1024").evaluate(sizes)).toEqual(["0px", "20px"]);
  await browser.close();
});

test("a sprint's badge is whole on a small phone on its side", async ({ open }) => {
  for (const tag of ["de", "ru", "ja"]) {
    const page = await open(`?lang=${tag}#sprint`);
    await page.setViewportSize({ width: 568, height: 260 });
    await expectGame(page, { kind: "sprint" });
    await expect(page.locator(".game")).toHaveAttribute("lang", tag);
    for (const part of await page.locator(".strip > *").all())
      expect(await part.evaluate((each) => each.scrollWidth - each.clientWidth), tag).toBe(0);
  }
});
