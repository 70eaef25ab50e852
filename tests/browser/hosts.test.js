// The game in someone else's page, in their colours.
import assert from "node:assert/strict";
import { contrast, linear } from "../support/colour.js";
import {
  browserTest,
  eventually,
  hostPage,
  load,
  setAttributes,
  site,
  until,
} from "../support/site.js";

const GAME = 'SCRIPT<game-2048 style="width: 360px"></game-2048>';
const CLICK_FIRST = "Click the board, then use the arrow keys.";
const HOW_TO = "Use the arrow keys to join equal tiles. Make 2048!";

const style = (page, selector, name, pseudo) =>
  page
    .locator(selector)
    .first()
    .evaluate((each, [name, pseudo]) => getComputedStyle(each, pseudo)[name], [name, pseudo]);

const brand = (page, colours) =>
  page.evaluate((colours) => {
    document.body.style.cssText = Object.entries(colours)
      .map(([name, value]) => `--game-2048-${name}: ${value}`)
      .join(";");
  }, colours);

/** Waits until these words can be read on this colour. */
const readable = (page, selector, fill) =>
  eventually(
    async () => contrast(linear(await style(page, selector, "color")), linear(fill)) >= 4.5,
  );

const says = (scope, words) =>
  eventually(async () => (await scope.locator(".status-text").textContent()) === words);

const [PALE, DEEP, MIDDLE] = ["rgb(223, 243, 255)", "rgb(11, 61, 46)", "rgb(119, 119, 119)"];

for (const colorScheme of ["light", "dark"]) {
  browserTest(`a host's colours get inks, ${colorScheme}`, { colorScheme }, async ({ open }) => {
    const page = await open(hostPage(`<body style="--game-2048-tile-2: ${MIDDLE}">${GAME}`));
    await load(page, "2 4 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    await readable(page, ".tile-2", MIDDLE);
    const usual = await style(page, ".tile-4", "color");
    for (const [fill, colour = fill] of [
      [PALE],
      [DEEP],
      ["oklch(0.95 0.03 230)", PALE],
      [`linear-gradient(${DEEP}, #000)`, DEEP],
    ]) {
      await brand(page, { "tile-2": fill, "tile-4": fill, panel: fill, accent: fill });
      for (const words of [".tile-2", ".js-score", ".score", ".toolbar .hint", ".gain"])
        await readable(page, words, colour);
    }
    await brand(page, { "tile-2": DEEP, "tile-2-text": "rgb(1, 2, 3)" });
    await eventually(async () => (await style(page, ".tile-2", "color")) === "rgb(1, 2, 3)");
    assert.equal(await style(page, ".tile-4", "color"), usual);

    for (const text of [PALE, DEEP]) {
      await brand(page, { text });
      await eventually(
        async () =>
          contrast(linear(text), linear(await style(page, ".tally", "backgroundColor"))) >= 4.5,
      );
    }
  });

  browserTest(
    `the status has its own ground, ${colorScheme}`,
    { colorScheme },
    async ({ open }) => {
      const page = await open(hostPage(GAME));
      const ground = await style(page, ".status-text", "backgroundColor", "::before");
      assert.match(ground, /^rgb\(/);
      assert.ok(
        contrast(linear(await style(page, ".status-text", "color")), linear(ground)) >= 4.5,
      );
      await page.evaluate(() => (game.labels = { clickFirst: "" }));
      assert.equal(await style(page, ".status-text", "content", "::before"), "none");
    },
  );
}

browserTest("an embed asks for a click until it has the keys", async ({ open }) => {
  const page = await open(hostPage(`<input>${GAME}`));
  await says(page, CLICK_FIRST);
  await page.locator(".board-grid").click();
  await says(page, HOW_TO);
  await page.locator("input").click();
  await says(page, CLICK_FIRST);
  await setAttributes(page, { input: "page" });
  assert.equal(await page.locator(".status-text").textContent(), HOW_TO);
});

browserTest("a frame asks for a click too", async ({ context }) => {
  const page = await context.newPage();
  await page.goto(hostPage(`<iframe src="${site.url}embed/" width="360" height="540"></iframe>`));
  const frame = page.frameLocator("iframe");
  await says(frame, CLICK_FIRST);
  await frame.locator(".board-grid").click();
  assert.equal(await frame.locator(".status-text").textContent(), HOW_TO);
});

browserTest("a wide logo fits its tile, and the title is a part", async ({ open }) => {
  const page = await open(hostPage(`<style>::part(title) { color: ${DEEP} }</style>${GAME}`));
  await load(page, "2 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
  await page.evaluate(() => {
    const logo = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="60"/>';
    game.faces = { 2: { image: `data:image/svg+xml,${logo}` } };
  });
  await eventually(async () => (await style(page, ".tile-2", "backgroundImage")) !== "none");
  assert.equal(await style(page, ".tile-2", "backgroundSize"), "contain");
  assert.equal(await style(page, ".tile-2", "backgroundRepeat"), "no-repeat");
  assert.equal(await style(page, "game-2048 .title", "color"), DEEP);
});

browserTest("a problem covers no tile, in any layout", async ({ open, context }) => {
  await context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  for (const query of ["", "controls=none", "direction-buttons&timer&locale=de"]) {
    const page = await open(`embed/?${query}`);
    await page.evaluate(() => game.move("left") || game.move("right"));
    await until(page, () => game.shadowRoot.querySelector(".problem.shown"));
    for (const [width, height] of [
      [400, 600],
      [320, 454],
      [568, 270],
    ]) {
      await page.setViewportSize({ width, height });
      const [toast, board] = await page.evaluate(() =>
        [".toast", ".board-area"].map((each) =>
          game.shadowRoot.querySelector(each).getBoundingClientRect().toJSON(),
        ),
      );
      const where = `${query} at ${width}x${height}`;
      const isClear =
        toast.top >= board.bottom || toast.bottom <= board.top || toast.left >= board.right;
      assert.ok(isClear, where);
      assert.ok(toast.height > 20 && toast.top >= 0 && toast.bottom <= height, where);
    }
    await page.locator(".dismiss").click();
    assert.equal(await page.locator(".toast").isVisible(), false);
  }
});
