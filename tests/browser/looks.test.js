import assert from "node:assert/strict";
import { contrast, difference, linear } from "../support/colour.js";
import { browserTest, load, setAttributes } from "../support/site.js";

/** Every tile from 2 to 2^39, on 5×8. */
const EVERY_TILE = [0, 1, 2, 3, 4]
  .map((row) =>
    Array.from({ length: 8 }, (_, column) => 2 ** (row * 8 + column + 1) % 2 ** 40).join(" "),
  )
  .join("/");

const tiles = (page) =>
  page.locator('.grid-cell[class*="tile-"]').evaluateAll((cells) =>
    cells.map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      const [text, box] = [range.getBoundingClientRect(), cell.getBoundingClientRect()];
      const { color, backgroundColor } = getComputedStyle(cell);
      const fits = text.width < box.width && text.height < box.height;
      return {
        value: cell.textContent,
        color,
        backgroundColor,
        fits,
        lines: range.getClientRects().length,
      };
    }),
  );

browserTest("every tile is readable, and differs from its neighbour", async ({ open }) => {
  const page = await open();
  await load(page, EVERY_TILE);
  for (const palette of ["classic", "prism"]) {
    for (const theme of ["light", "dark"]) {
      await setAttributes(page, { palette, theme, numbers: "" });
      const all = await tiles(page);
      assert.equal(all.length, 39);
      for (const [at, { value, color, backgroundColor, fits }] of all.entries()) {
        const [where, fill] = [`${value} in ${theme} ${palette}`, linear(backgroundColor)];
        assert.ok(fits, where);
        assert.ok(contrast(linear(color), fill) >= 4.5, where);
        assert.ok(at === 0 || difference(fill, linear(all[at - 1].backgroundColor)) > 0.06, where);
      }
    }
  }
});

browserTest("prism hides the numbers, and its legend shows their order", async ({ open }) => {
  const page = await open();
  await setAttributes(page, { palette: "prism" });
  const fontSize = await page
    .locator('.grid-cell[class*="tile-"]')
    .first()
    .evaluate((cell) => getComputedStyle(cell).fontSize);
  assert.equal(fontSize, "0px");
  assert.equal(
    (await page.locator(".chip:visible").allTextContents()).join(" "),
    "2 4 8 16 32 64 128 256 512 1k 2k",
  );
});

const SCREENS = [
  [320, 568],
  [390, 844],
  [500, 500],
  [768, 1024],
  [769, 600],
  [720, 1280],
  [1440, 2560],
];

browserTest("the game fits every screen, either way up", async ({ open }) => {
  const page = await open();
  const check = async (extra) => {
    for (const [width, height] of SCREENS.flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ])) {
      await page.setViewportSize({ width, height });
      const where = `${width}×${height} ${extra}`;
      const scroll = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      assert.deepEqual(scroll, [width, height], where);
      for (const part of [".board-grid", ".js-score", ".js-best-score", ".newGame"]) {
        const box = await page.locator(`main ${part}`).boundingBox();
        assert.ok(
          box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height,
          `${part} ${where}`,
        );
      }
      const board = await page.locator("main .board-grid").boundingBox();
      assert.ok(Math.max(board.width, board.height) >= 0.45 * Math.min(width, height), where);
      assert.ok(
        (await tiles(page)).every(({ fits, lines }) => fits && lines === 1),
        where,
      );
    }
  };
  await load(page, "131072 65536 8192 512 / 64 2 0 0 / 0 0 0 0 / 0 0 0 0");
  await check("4x4");
  await setAttributes(page, { palette: "prism", numbers: "", "direction-buttons": "" });
  await check("with everything on");
  for (const size of ["8", "2x4", "8x2"]) {
    await setAttributes(page, { size });
    await check(size);
  }
});
