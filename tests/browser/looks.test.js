// Whether the board can be read: its colours, and its fit. tests/screens/ has the site's screens.
import { contrast, difference, linear, transform } from "../support/colour.js";
import { expect, test } from "../support/fixtures.js";
import { GAME, call, eventually, load, play, read, set, settled } from "../support/game.js";
import { choose, ready } from "../support/game.js";
import { readText } from "../support/paths.js";
import { refuseWrites } from "../support/storage.js";

/** Every tile from 2 to 2^39, on 5×8. */
const EVERY_TILE = [0, 1, 2, 3, 4]
  .map((row) => Array.from({ length: 8 }, (_, at) => 2 ** (row * 8 + at + 1) % 2 ** 40).join(" "))
  .join("/");

const LOOKS = ["classic", "prism"].flatMap((palette) =>
  ["light", "dark"].map((theme) => ({ palette, theme })),
);

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
// prettier-ignore
const EYES = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deuteranopia: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritanopia: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};

/** Each tile's colours, and the text that shows on it: its digits, or its short form. */
const tiles = (page) =>
  page.locator('.grid-cell[class*="tile-"]').evaluateAll((cells) =>
    cells.map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      const [digits, box] = [range.getBoundingClientRect(), cell.getBoundingClientRect()];
      const [style, before] = [getComputedStyle(cell), getComputedStyle(cell, "::before")];
      const forms = [
        { text: cell.textContent, size: parseFloat(style.fontSize), width: digits.width },
      ];
      if (before.content !== "none") {
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.font = `${before.fontWeight} ${before.fontSize} ${before.fontFamily}`;
        const text = before.content.split('"')[1];
        forms.push({ text, size: parseFloat(before.fontSize), width: pen.measureText(text).width });
      }
      const shown = forms.filter(({ size }) => size > 0);
      const isOneLine = shown.length === 1 && range.getClientRects().length === 1;
      return {
        value: cell.textContent,
        ink: style.color,
        fill: style.backgroundColor,
        image: style.backgroundImage,
        text: shown.map(({ text }) => text).join(" "),
        size: shown[0]?.size,
        fits: isOneLine && shown[0].width < box.width && digits.height < box.height,
      };
    }),
  );

const style = (page, selector, name, pseudo) =>
  page
    .locator(selector)
    .first()
    .evaluate((each, [name, pseudo]) => getComputedStyle(each, pseudo)[name], [name, pseudo]);

const boxes = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

test("every tile is readable, and prism's stay apart under each colour blindness", async ({
  open,
}) => {
  const page = await open("embed/?numbers");
  await load(page, EVERY_TILE);
  for (const look of LOOKS) {
    await set(page, look);
    const all = await tiles(page);
    expect(all).toHaveLength(39);
    const isWeak = ({ ink, fill, fits }) => !fits || contrast(linear(ink), linear(fill)) < 4.5;
    expect(all.filter(isWeak), JSON.stringify(look)).toEqual([]);
    if (look.palette !== "prism") continue;

    const fills = [
      await style(page, ".square", "backgroundColor"),
      ...all.slice(0, 17).map(({ fill }) => fill),
    ];
    for (const [eye, matrix] of Object.entries(EYES)) {
      const seen = fills.map((fill) => transform(matrix, linear(fill)));
      const gaps = seen.flatMap((one, at) =>
        seen.slice(0, at).map((other) => difference(one, other)),
      );
      expect(Math.min(...gaps), `${eye}, ${look.theme}`).toBeGreaterThan(0.07);
    }
  }
});

test("long numbers are shortened but read out whole, and prism has a legend", async ({
  open,
  context,
}) => {
  const page = await open();
  await page.setViewportSize({ width: 320, height: 568 });
  await load(page, EVERY_TILE);
  const all = await tiles(page);
  expect(all.filter(({ size, fits }) => !fits || size < 10)).toEqual([]);
  expect([13, 14, 17, 20, 39].map((rank) => all[rank - 1].text).join()).toBe(
    "8192,16K,128K,1M,512G",
  );
  const session = await context.newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const spoken = nodes.filter((node) => !node.ignored).map((node) => node.name?.value);
  expect(spoken).toContain("131072");
  expect(spoken.join()).not.toContain("128K");

  await set(page, { palette: "prism" });
  expect((await tiles(page)).slice(0, 18).map(({ text }) => text)).toEqual([
    ...Array(17).fill(""),
    "256K",
  ]);
  await call(page, "newGame", { size: 4 });
  await expect(page.locator(".chip:visible")).toHaveText(
    "2 4 8 16 32 64 128 256 512 1K 2K".split(" "),
  );
});

test("forced colours show prism's numbers, and forced dark leaves the board", async ({
  open,
  context,
}) => {
  const page = await open("embed/");
  await load(page, "2 16 64 128 / 512 1024 4096 4 / 8 4 2 8 / 2 8 4 4");
  // Chrome offers forced dark mode only to those who prefer dark.
  await page.emulateMedia({ colorScheme: "dark" });
  const session = await context.newCDPSession(page);
  const { x, y } = await page.locator(".board-grid").boundingBox();
  async function picture(enabled) {
    await session.send("Emulation.setAutoDarkModeOverride", { enabled });
    const clip = { x: x + 20, y: y + 20, width: 300, height: 300 };
    return page.screenshot({ clip, animations: "disabled" });
  }
  for (const theme of ["light", "dark"]) {
    await set(page, { theme });
    expect((await picture(true)).equals(await picture(false)), theme).toBe(true);
  }
  await page.emulateMedia({ forcedColors: "active" });
  await set(page, { palette: "prism" });
  expect((await tiles(page))[0].size).toBeGreaterThan(20);
  await expect(page.locator(".grid-cell.tile-16")).toHaveCSS("outline-style", "solid");
});

test("a host's colours win in every look, and get inks that can be read", async ({
  open,
  host,
}) => {
  const gradient = "linear-gradient(rgb(1, 1, 1), rgb(2, 2, 2))";
  const page = await open(
    host(`${GAME}<style>
      body { --game-2048-tile-8: ${gradient}; --game-2048-tile-8-text: rgb(3, 3, 3) }
      ::part(tile) { --game-2048-tile-16: rgb(4, 4, 4) }
      game-2048 { --game-2048-tile-2048: rgb(5, 5, 5) }</style>`),
  );
  await load(page, "8 16 2048 2 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
  const brand = (colours) =>
    page.evaluate((colours) => {
      const rules = Object.entries(colours).map(([name, value]) => `--game-2048-${name}: ${value}`);
      document.body.style.cssText = rules.join(";");
    }, colours);
  const expectReadable = (ink, fill) =>
    eventually(async () =>
      contrast(linear(await ink()), linear(await fill())),
    ).toBeGreaterThanOrEqual(4.5);
  const inkOf = (selector) => () => style(page, selector, "color");

  for (const look of LOOKS) {
    await set(page, look);
    expect((await tiles(page)).slice(0, 3)).toMatchObject([
      { image: gradient, ink: "rgb(3, 3, 3)" },
      { fill: "rgb(4, 4, 4)" },
      { fill: "rgb(5, 5, 5)", image: "none" },
    ]);
  }
  const [pale, deep] = ["rgb(223, 243, 255)", "rgb(11, 61, 46)"];
  for (const theme of ["light", "dark"]) {
    await set(page, { palette: "classic", theme });
    await brand({});
    await expectReadable(inkOf(".status-text"), () =>
      style(page, ".status-text", "backgroundColor", "::before"),
    );
    for (const [fill, colour] of [
      [deep, deep],
      ["oklch(0.95 0.03 230)", pale],
      [`linear-gradient(${deep}, #000)`, deep],
    ]) {
      await brand({ "tile-2": fill, panel: fill, accent: fill });
      for (const words of [".tile-2", ".js-score", ".score", ".toolbar .hint", ".gain"])
        await expectReadable(inkOf(words), () => colour);
    }
    for (const text of [pale, deep]) {
      await brand({ text });
      await expectReadable(
        () => text,
        () => style(page, ".tally", "backgroundColor"),
      );
    }
  }
});

test("under a strict CSP, the empty board is painted first, just as the game's will be", async ({
  page,
  site,
}) => {
  const headers = { "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'" };
  site.pages.set("/index.html", { body: readText("dist/index.html"), headers });
  await page.addInitScript(() => {
    if (location.host) localStorage.setItem("game-2048:setting:theme", "dark");
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.blockedURI));
  });
  async function looksOf(scope) {
    const parts = page.locator(scope).locator(".title, .tally, .board-grid, .square");
    const looks = [];
    for (const [width, height] of [
      [1280, 900],
      [1280, 600],
      [390, 844],
      [320, 454],
      [280, 600],
      [844, 390],
      [568, 260],
    ]) {
      await page.setViewportSize({ width, height });
      const found = await parts.evaluateAll((all) =>
        all.flatMap((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          return [x, y, width, height, getComputedStyle(each).background];
        }),
      );
      looks.push(...found);
    }
    return looks;
  }
  const held = new Promise((hold) => void page.route(/assets\/index-.*js/, hold));
  await page.goto("", { waitUntil: "commit" });
  await expect(page.locator("#empty-board .square").last()).toBeVisible();
  const before = await looksOf("#empty-board");
  await (await held).continue();
  await ready(page);
  await expect(page.locator("#empty-board")).toBeHidden();
  const near = (value) => (typeof value === "number" ? expect.closeTo(value, 0) : value);
  expect(await looksOf("game-2048")).toEqual(before.map(near));
  await choose(page, "Learn", "Lessons");
  expect(await page.evaluate(() => window.refused)).toEqual([]);
});

test("the game fits every screen, either way up", async ({ open }) => {
  const page = await open();
  await load(page, "131072 65536 8192 512 / 64 2 0 0 / 0 0 0 0 / 0 0 0 0");
  await settled(page);
  const screens = ["320 568", "500 500", "768 1024", "769 600", "1440 2560"].map((sides) =>
    sides.split(" ").map(Number),
  );
  const everything = { palette: "prism", numbers: true, directionButtons: true };
  for (const change of [{}, everything, { size: "8" }, { size: "2x4" }, { size: "8x2" }]) {
    await set(page, change);
    for (const [width, height] of [...screens, ...screens.map((sides) => sides.toReversed())]) {
      await page.setViewportSize({ width, height });
      const where = `${width}×${height}, after ${JSON.stringify(change)}`;
      const scroll = () => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ];
      expect(await page.evaluate(scroll), where).toEqual([width, height]);
      const parts = await boxes(page, ".board-grid, .js-score, .js-best-score, .newGame");
      const isCut = ({ left, top, right, bottom }) =>
        left < 0 || top < 0 || right > width || bottom > height;
      expect(parts.filter(isCut), where).toEqual([]);
      const [board] = await boxes(page, ".board-grid");
      expect(Math.max(board.width, board.height), where).toBeGreaterThan(
        0.45 * Math.min(width, height),
      );
      expect(
        (await tiles(page)).filter(({ fits }) => !fits),
        where,
      ).toEqual([]);
    }
  }
});

test("on a small screen the extras give way, and the board does not", async ({ open }) => {
  const page = await open();
  for (const [width, height] of [
    [320, 454],
    [320, 568],
    [568, 270],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await set(page, { palette: "classic", timer: false, directionButtons: false });
    const [plain] = await boxes(page, ".board-grid");
    await set(page, { palette: "prism", timer: true, directionButtons: true });
    expect((await boxes(page, ".board-grid"))[0].width).toBeGreaterThanOrEqual(0.95 * plain.width);
    const parts = await boxes(
      page,
      "game-2048 :is(.board-grid, .header, .timer, .legend, .pad, .toolbar)",
    );
    const isMisplaced = (part) =>
      part.top < 0 ||
      part.right > width ||
      part.bottom > height ||
      parts.some((other) => other !== part && overlap(part, other));
    expect(parts.filter(isMisplaced), `${width}×${height}`).toEqual([]);
  }
});

test("the cards fit a small phone in Russian, on any board", async ({ open }) => {
  const page = await open("?lang=ru");
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  async function expectFit() {
    const [card] = await boxes(page, ".card:visible");
    const [header, toolbar] = await boxes(page, ".header, .toolbar");
    const edges = [
      0,
      header.top,
      header.bottom,
      card.top,
      card.bottom,
      toolbar.top,
      toolbar.bottom,
      568,
    ];
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    const hidden = (card) => [
      card.scrollWidth - card.clientWidth,
      card.scrollHeight - card.clientHeight,
    ];
    expect(await page.locator(".card:visible").evaluate(hidden)).toEqual([0, 0]);
  }
  for (const size of ["2x4", "2x8", "8x2"]) {
    await call(page, "newGame", { size, goal: 8 });
    while (!(await read(page, "won"))) await play(page, 1);
    await expectFit();
    await play(page);
    await page.locator("#share").waitFor();
    await expectFit();
  }
});

test("a problem's message covers no tile, in any layout", async ({ open, context }) => {
  await context.addInitScript(refuseWrites);
  const page = await open("embed/");
  await play(page, 1);
  await expect(page.locator(".toast")).toBeVisible();
  for (const change of [
    {},
    { controls: "none" },
    { controls: "full", directionButtons: true, timer: true },
  ]) {
    await set(page, change);
    for (const [width, height] of [
      [400, 600],
      [320, 454],
      [568, 270],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(".toast")).toBeInViewport({ ratio: 0.99 });
      expect(overlap(...(await boxes(page, ".toast, .board-area")))).toBe(false);
    }
  }
});
