// Words and pictures in place of the tiles' numbers.
import assert from "node:assert/strict";
import { browserTest, hostPage, load, until } from "../support/site.js";

const PAGE = hostPage('SCRIPT<game-2048 style="width: 400px" animation="slow"></game-2048>');
const PAIR = "2 2 0 0 / 0 0 0 0 / 0 0 0 8 / 0 0 0 0";

browserTest("faces hold through a merge, are spoken by name, and stay text", async ({ open }) => {
  const page = await open(PAGE);
  await page.evaluate(() => {
    game.faces = {
      2: { text: "<img src=x>" },
      4: { text: "🐣", name: "chick" },
      8: { image: 'icon.svg?");}*{display:none}', name: "hen" },
    };
  });
  await load(page, PAIR);
  const during = await page.evaluate(() => {
    game.move("left");
    return [...game.shadowRoot.querySelectorAll(".half.slide, .grid-cell.tile-4.merged")].map(
      (each) => each.textContent,
    );
  });
  assert.deepEqual(during.sort(), ["<img src=x>", "<img src=x>", "🐣"]);
  assert.equal(await page.locator("game-2048 img").count(), 0);
  await until(page, () =>
    /Made chick/.test(game.shadowRoot.querySelector(".announcer").textContent),
  );
  const hen = page.getByRole("gridcell", { name: "hen" });
  assert.match(await hen.evaluate((cell) => getComputedStyle(cell).backgroundImage), /icon\.svg/);
  assert.equal(await hen.evaluate((cell) => getComputedStyle(cell).fontSize), "0px");
  assert.ok(await hen.isVisible());

  await assert.rejects(
    page.evaluate(() => (game.faces = { 3: { text: "x" } })),
    /face of "3"/,
  );
  await page.evaluate(() => (game.faces = undefined));
  assert.equal(await page.locator(".grid-cell.tile-8").textContent(), "8");
});
