// Whatever the player has clicked or pressed, once no panel is open, an arrow key moves.
import assert from "node:assert/strict";
import { OPEN_BOARD, browserTest, load, nextFrame, play, read } from "../support/site.js";
import { newGame } from "../support/storage.js";

const SEED = Number(process.env.TEST_SEED ?? 0);
const ROUNDS = 24;
const KEYS = ["Tab", "Tab", "Shift+Tab", "Enter", "Space", "Escape", "z", "n", "PageDown", "0"];

/** Park and Miller's generator. */
function randomBelow(seed) {
  let state = seed + 12_345;
  return (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
}

/** The middle of everything that can be clicked, in the top panel or else on the page. */
const targets = (page) =>
  page.evaluate(() => {
    const panel = [...document.querySelectorAll("dialog[open]")].at(-1);
    const all = (panel ? [panel] : [document, game.shadowRoot]).flatMap((root) => [
      ...root.querySelectorAll("button, input, select, textarea, summary, aside, aside h2, li"),
    ]);
    return all
      .map((each) => [each.getBoundingClientRect(), each.textContent.slice(0, 20) || each.tagName])
      .filter(([box]) => box.width > 0 && box.top > 0 && box.bottom <= innerHeight)
      .map(([box, name]) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2, name }));
  });

const panelCount = (page) => page.locator("dialog[open]").count();

/** As a player would: by Escape or, where a panel asks first, by its last button. */
async function closePanels(page) {
  for (let tries = 0; (await panelCount(page)) > 0; tries++) {
    assert.ok(tries < 20, "a panel does not close");
    const confirm = page.locator("dialog[open]").last().getByRole("button", { name: "Discard" });
    if (await confirm.count()) await confirm.click();
    else await page.keyboard.press("Escape");
    await nextFrame(page);
  }
}

for (const [device, viewport] of [
  ["desktop", { width: 1280, height: 720 }],
  ["phone", { width: 390, height: 720 }],
]) {
  const options = { viewport, reducedMotion: "reduce" };
  browserTest(`after any clicks and keys on a ${device}, an arrow moves`, options, async (test) => {
    // The coach would only make it slow.
    await test.context.route(/weights/, (route) => route.abort());
    const page = await test.open();
    page.on("filechooser", () => {});
    await play(page, Infinity);
    await newGame(page);
    const below = randomBelow(SEED + viewport.width);
    for (let round = 0; round < ROUNDS; round++) {
      const steps = [];
      for (let count = 1 + below(5); count > 0; count--) {
        const found = below(4) > 0 ? await targets(page) : [];
        const { x, y, name } = found[below(found.length || 1)] ?? {};
        steps.push(name ?? KEYS[below(KEYS.length)]);
        await (name ? page.mouse.click(x, y) : page.keyboard.press(steps.at(-1)));
        await nextFrame(page);
      }
      // A panel that had to load may open late, and is closed too.
      do {
        await closePanels(page);
        await page.evaluate(() => game.removeAttribute("warn"));
        await load(page, OPEN_BOARD);
        await page.keyboard.press("ArrowLeft");
      } while ((await read(page, "moves")) === 0 && (await panelCount(page)) > 0);
      const focus = await page.evaluate(() => document.activeElement.outerHTML.slice(0, 80));
      assert.equal(await read(page, "moves"), 1, `after ${steps.join(", ")}, with ${focus}`);
    }
  });
}
