import assert from "node:assert/strict";
import {
  WIN_AND_LOSE,
  browserTest,
  listen,
  load,
  read,
  setAttributes,
  settled,
  shown,
  until,
} from "../support/site.js";

const running = (page) =>
  page.evaluate(() =>
    game.shadowRoot.getAnimations().map(({ animationName, effect }) => ({
      name: animationName,
      text: effect.target.textContent,
      ...effect.getTiming(),
    })),
  );

/** Holds every animation at its start, so that a test can look at it in its own time. */
async function freeze(context, page) {
  const session = await context.newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
}

browserTest("a first visit shows two tiles and no note about building", async ({ open }) => {
  const page = await open();
  assert.equal((await shown(page)).filter(Boolean).length, 2);
  assert.equal(await page.locator("main .js-score").textContent(), "0");
  assert.equal(await page.getByText("npm start").count(), 0);
});

browserTest(
  "tiles slide, then a merge swells and the new tile grows",
  async ({ open, context }) => {
    const page = await open();
    await load(page, "0 0 64 64 / 0 0 0 8 / 0 0 0 0 / 256 0 0 0");
    const before = await page.locator(".grid-cell.tile-8").boundingBox();
    await freeze(context, page);
    await page.keyboard.press("ArrowLeft");
    const animations = await running(page);
    const find = (kind) => animations.findLast(({ name }) => name.startsWith(`${kind}-`));
    assert.deepEqual([find("slide").text, find("slide").duration], ["8", 100]);
    assert.deepEqual([find("swell").text, find("swell").delay], ["128", 100]);
    assert.equal(find("grow").delay, 100);
    assert.equal(find("rise").text, "+128");
    const start = await page.locator(".grid-cell.tile-8").boundingBox();
    assert.ok(Math.abs(start.x - before.x) < 1, "a slide starts where the tile stood");
  },
);

browserTest("tile-updated comes off when the animation ends, for any value", async ({ open }) => {
  const page = await open();
  for (const value of [2, 1024, 65536, 2 ** 39]) {
    await load(page, `${value} ${value} 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0`);
    const updated = await page.evaluate(() => {
      game.move("left");
      return [...game.shadowRoot.querySelectorAll(".tile-updated")].map((cell) => [
        ...cell.classList,
      ]);
    });
    assert.equal(updated.length, 2);
    assert.ok(updated[0].includes(`tile-${value * 2}`));
    await until(page, () => !game.shadowRoot.querySelector(".tile-updated"));
  }
});

browserTest("a cell that merges twice in a row swells twice", async ({ open, context }) => {
  const page = await open();
  await load(page, "8 8 16 0 / 0 0 0 0 / 0 0 0 0 / 256 0 0 0");
  await freeze(context, page);
  const swell = async (text) => {
    await page.keyboard.press("ArrowLeft");
    return (await running(page)).find((each) => each.text === text && /swell/.test(each.name)).name;
  };
  assert.notEqual(await swell("16"), await swell("32"));
});

browserTest(
  "fast keys all count, create no element and end on the true board",
  async ({ open }) => {
    const page = await open();
    const keys = Array.from({ length: 60 }, (_, at) => ["Left", "Down", "Right", "Up"][at % 4]);
    const expected = await page.evaluate((keys) => {
      game.newGame({ seed: 5 });
      keys.forEach((key) => game.move(key.toLowerCase()));
      const { cells, score } = game;
      game.newGame({ seed: 5 });
      window.added = 0;
      new MutationObserver((changes) => (window.added += changes.length)).observe(game.shadowRoot, {
        childList: true,
        subtree: true,
      });
      return { cells, score };
    }, keys);
    await Promise.all(keys.map((key) => page.keyboard.press(`Arrow${key}`)));
    await settled(page);
    assert.deepEqual(await shown(page), expected.cells);
    assert.equal(await page.locator("main .js-score").textContent(), String(expected.score));
    assert.equal(await page.evaluate(() => window.added), 0);
  },
);

browserTest(
  "reduced motion animates nothing",
  { reducedMotion: "reduce" },
  async ({ open, context }) => {
    const page = await open();
    await load(page, "0 0 64 64 / 0 0 0 8 / 0 0 0 0 / 0 0 0 0");
    await freeze(context, page);
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await running(page), []);
    await page.keyboard.press("ArrowRight");
    assert.equal(await page.locator(".tile-128.tile-updated").count(), 0);
  },
);

browserTest("the win is announced once, and play goes on", async ({ open }) => {
  const page = await open();
  await load(page, "1024 1024 0 0 / 0 0 0 0 / 512 0 512 0 / 512 0 512 0");
  const heard = await listen(page);
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("button", { name: "Keep going" }).click();
  await page.keyboard.press("ArrowUp");
  assert.equal((await shown(page)).filter((value) => value === 2048).length, 2);
  assert.equal((await heard()).filter(({ name }) => name === "win").length, 1);
  assert.equal(await page.locator(".on-win").isVisible(), false);
});

browserTest("a move that wins and ends the game says both", async ({ open }) => {
  const page = await open();
  await load(page, WIN_AND_LOSE);
  const heard = await listen(page);
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(
    (await heard()).map(({ name }) => name),
    ["move", "win", "over", "change"],
  );
  assert.match(await page.locator(".on-over").innerText(), /Game over\s+You made the 2048 tile\./);
  assert.equal(
    await page.locator('body[data-game-over="true"] [data-game-over="true"]').count(),
    1,
  );
  await page.getByRole("button", { name: "Play again" }).click();
  assert.equal(await page.locator("[data-game-over]").count(), 0);
  assert.equal(await read(page, "score"), 0);
});

browserTest("the attribute alone shows the game-over overlay", async ({ open }) => {
  const page = await open();
  assert.equal(await page.locator(".on-over").isVisible(), false);
  await setAttributes(page, { "data-game-over": "true" });
  assert.equal(await page.locator(".on-over").isVisible(), true);
});
