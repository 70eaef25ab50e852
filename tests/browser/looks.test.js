import assert from "node:assert/strict";
import { contrast, difference, linear, oklch } from "../support/colour.js";
import { browserTest, hostPage, load, play, setAttributes } from "../support/site.js";

/** Every tile from 2 to 2^39, on 5×8. */
const EVERY_TILE = [0, 1, 2, 3, 4]
  .map((row) =>
    Array.from({ length: 8 }, (_, column) => 2 ** (row * 8 + column + 1) % 2 ** 40).join(" "),
  )
  .join("/");

/** Each tile's colours, and the text that shows on it: its digits, or its short form. */
const tiles = (page, selector = '.grid-cell[class*="tile-"]') =>
  page.locator(selector).evaluateAll((cells) =>
    cells.map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      const [text, box] = [range.getBoundingClientRect(), cell.getBoundingClientRect()];
      const [style, before] = [getComputedStyle(cell), getComputedStyle(cell, "::before")];
      const forms = [
        { text: cell.textContent, size: parseFloat(style.fontSize), width: text.width },
      ];
      if (before.content !== "none") {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.font = `${before.fontWeight} ${before.fontSize} ${before.fontFamily}`;
        const text = before.content.split('"')[1];
        forms.push({ text, size: parseFloat(before.fontSize), width: pen.measureText(text).width });
      }
      const shown = forms.filter(({ size }) => size > 0);
      return {
        value: cell.textContent,
        color: style.color,
        backgroundColor: style.backgroundColor,
        backgroundImage: style.backgroundImage,
        shown: shown.map(({ text }) => text).join(" "),
        size: shown[0]?.size,
        fits: shown.length === 1 && shown[0].width < box.width && text.height < box.height,
        offCentre: Math.abs(text.top + text.bottom - box.top - box.bottom) / 2,
        lines: range.getClientRects().length,
      };
    }),
  );

/** The colours of the tiles from 2 to 131072. */
async function colours(page, palette, theme) {
  await load(page, EVERY_TILE);
  await setAttributes(page, { palette, theme });
  return (await tiles(page)).slice(0, 17).map((tile) => oklch(linear(tile.backgroundColor)));
}

/** Checks that each step along a run of colours changes `measure` by between `least` and `most`. */
function assertSteps(run, measure, least, most) {
  const steps = run.slice(1).map((colour, at) => colour[measure] - run[at][measure]);
  assert.ok(
    steps.every((step) => step > least && step < most),
    `${measure}: ${steps}`,
  );
}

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

browserTest("each run of classic warms steadily, and only 2048 shines", async ({ open }) => {
  const page = await open();
  for (const theme of ["light", "dark"]) {
    const all = await colours(page, "classic", theme);
    const [reds, golds] = [all.slice(0, 6), all.slice(6, 11)];
    assertSteps(reds, "hue", -20, 0);
    for (const run of [reds, golds]) assertSteps(run, "chroma", -0.015, 0.07);
    if (theme === "light") {
      assertSteps(golds, "hue", -20, 0);
      assertSteps(golds, "lightness", -0.08, 0);
      assert.ok(golds[4].lightness > 0.75, "a darker gold is brown");
    } else assertSteps(golds, "lightness", 0.03, 0.08);
    const shining = (await tiles(page)).filter((tile) => tile.backgroundImage !== "none");
    assert.equal(shining.map((tile) => tile.value).join(), "2048");
  }
});

browserTest("no tile glares on classic's dark board", async ({ open }) => {
  const all = await colours(await open(), "classic", "dark");
  for (const [at, { lightness }] of all.entries()) {
    const isGold = at >= 6 && at <= 10;
    assert.ok(lightness <= (isGold ? all[10].lightness : 0.6), `${2 << at}: ${lightness}`);
  }
  assert.ok(all[10].lightness < 0.9);
});

browserTest("dark keeps its surfaces apart, and its ink changes once", async ({ open }) => {
  const page = await open();
  const all = await colours(page, "classic", "dark");
  assert.ok(all[6].hue < 75, "a dim yellow is olive");
  const inks = (await tiles(page)).slice(0, 11).map((tile) => tile.color);
  assert.deepEqual(inks, [...Array(6).fill(inks[0]), ...Array(5).fill(inks[10])]);

  await page.evaluate(() => game.newGame({ size: 4 }));
  await play(page, Infinity);
  const lightness = async (selector) => {
    const fill = (each) => getComputedStyle(each).backgroundColor;
    return oklch(linear(await page.locator(selector).first().evaluate(fill))).lightness;
  };
  assert.ok(all[0].lightness - (await lightness(".square")) > 0.15, "2 and an empty square");
  for (const palette of ["classic", "prism"]) {
    await setAttributes(page, { palette });
    assert.ok(
      (await lightness(".on-over .card")) - (await lightness(".board-grid")) > 0.1,
      palette,
    );
  }
});

browserTest("prism runs through the spectrum, and then again in deep tones", async ({ open }) => {
  const page = await open();
  for (const theme of ["light", "dark"]) {
    const all = await colours(page, "prism", theme);
    assertSteps(all.slice(0, 11), "hue", 15, 60);
    assertSteps(all.slice(0, 4), "lightness", 0, 0.12);
    assertSteps(all.slice(3, 11), "lightness", -0.12, 0);
    assertSteps(all.slice(11), "hue", 15, 90);
    assert.ok(all.slice(11).every(({ lightness }) => lightness < 0.6));
  }
});

browserTest("a host's tile colours win in every palette and theme", async ({ open }) => {
  const page = await open();
  await load(page, "2 4 2048 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
  const gradient = "linear-gradient(rgb(1, 1, 1), rgb(2, 2, 2))";
  await page.evaluate((gradient) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
      body { --game-2048-tile-2: ${gradient}; --game-2048-tile-2-text: rgb(3, 3, 3) }
      game-2048::part(tile) { --game-2048-tile-4: rgb(4, 4, 4) }
      game-2048 { --game-2048-tile-2048: rgb(5, 5, 5) }`);
    document.adoptedStyleSheets.push(sheet);
  }, gradient);
  for (const palette of ["classic", "prism"]) {
    for (const theme of ["light", "dark"]) {
      await setAttributes(page, { palette, theme });
      const [two, four, goal] = await tiles(page);
      assert.deepEqual([two.backgroundImage, two.color], [gradient, "rgb(3, 3, 3)"]);
      assert.equal(four.backgroundColor, "rgb(4, 4, 4)");
      for (const each of [goal, ...(await tiles(page, "game-2048 .title"))])
        assert.deepEqual([each.backgroundColor, each.backgroundImage], ["rgb(5, 5, 5)", "none"]);
    }
  }
});

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

browserTest("long numbers are shortened, and read out whole", SMALL_PHONE, async ({ open }) => {
  const page = await open();
  await load(page, EVERY_TILE);
  const all = await tiles(page);
  for (const { value, size, fits } of all) assert.ok(fits && size >= 10, `${value}: ${size} px`);
  assert.equal(
    [13, 14, 17, 20, 21, 39].map((rank) => all[rank - 1].shown).join(" "),
    "8192 16K 128K 1M 2M 512G",
  );
  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const spoken = nodes.filter((node) => !node.ignored).map((node) => node.name?.value ?? "");
  assert.ok(spoken.includes("131072") && !spoken.some((name) => name.includes("128K")));

  await setAttributes(page, { palette: "prism" });
  assert.deepEqual(
    (await tiles(page)).slice(0, 18).map((tile) => tile.shown),
    [...Array(17).fill(""), "256K"],
  );

  await setAttributes(page, { palette: "classic" });
  await load(page, "131072 131072 0 0 0 0 0 0 / 0 0 0 0 0 0 0 0");
  await page.evaluate(() => game.move("right"));
  assert.equal((await tiles(page, ".half.slide")).map((half) => half.shown).join(), "128K,128K");

  await load(page, "2 128 8192 131072 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
  for (const { value, shown, offCentre } of await tiles(page))
    assert.ok(shown === value && offCentre <= 1.5, `${value}: ${shown}, ${offCentre} px off`);
});

// Chrome offers forced dark mode only to those who prefer dark.
const DARK_SYSTEM = { colorScheme: "dark" };

browserTest("forced dark mode leaves the board alone", DARK_SYSTEM, async ({ open }) => {
  const page = await open(hostPage('SCRIPT<game-2048 style="width: 320px"></game-2048>'));
  await load(page, "2 16 64 128 / 512 1024 4096 4 / 8 4 2 8 / 2 8 4 4");
  const session = await page.context().newCDPSession(page);
  for (const theme of ["light", "dark"]) {
    await setAttributes(page, { theme });
    const picture = async (enabled) => {
      await session.send("Emulation.setAutoDarkModeOverride", { enabled });
      // Inside the corners, where the page shows through.
      const { x, y, width, height } = await page.locator(".board-grid").boundingBox();
      const clip = { x: x + 20, y: y + 20, width: width - 40, height: height - 40 };
      return page.screenshot({ clip, animations: "disabled" });
    };
    assert.ok((await picture(false)).equals(await picture(true)), theme);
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
    "2 4 8 16 32 64 128 256 512 1K 2K",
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
      const spilling = (await tiles(page)).filter(({ fits, lines }) => !fits || lines !== 1);
      assert.deepEqual(spilling, [], `${where}: ${JSON.stringify(spilling)}`);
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

browserTest("on a small screen the extras give way, and the board does not", async ({ open }) => {
  for (const [width, height] of [
    [320, 454],
    [320, 568],
    [568, 270],
    [568, 320],
  ]) {
    const page = await open();
    await page.setViewportSize({ width, height });
    const box = (name) => page.locator(`main .${name}`).boundingBox();
    const plain = await box("board-grid");
    await setAttributes(page, { palette: "prism", timer: "", "direction-buttons": "" });
    const names = ["board-grid", "header", "timer", "legend", "pad", "toolbar"];
    const boxes = await Promise.all(names.map(box));
    assert.ok(boxes[0].width >= 0.95 * plain.width, `${width}×${height}: ${boxes[0].width} px`);
    for (const [at, a] of boxes.entries()) {
      const where = `${names[at]} at ${width}×${height}`;
      assert.ok(a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height, where);
      const meets = (b) =>
        a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      assert.equal(boxes.filter(meets).length, 1, where);
    }
    await page.close();
  }
});
