// Many mounts, and many clicks and keys at random.
import { SEED, expect, test } from "../support/fixtures.js";
import { GAME, OPEN_BOARD, button, call, click, eventually, load } from "../support/game.js";
import { nextFrame, play, press, read, set, visit } from "../support/game.js";

test("200 mounts leave no wasm memory, nodes or listeners behind", async ({
  page,
  context,
  host,
}) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiate = async (...all) => {
      const made = await instantiate(...all);
      window.memories.push(made.instance.exports.memory);
      return made;
    };
  });
  await visit(page, host(GAME));
  const session = await context.newCDPSession(page);
  async function footprint() {
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(() => window.memories.map(({ buffer }) => buffer.byteLength));
    return [nodes, jsEventListeners, ...wasm];
  }
  async function mountAndRemove(mounts) {
    await page.evaluate(async (mounts) => {
      window.removed = [];
      for (let at = 0; at <= mounts; at++) {
        const each = document.createElement("game-2048");
        each.setAttribute("storage-key", at % 2 ? "" : "leak");
        await document.body.appendChild(each).ready;
        each.move(at % 4 < 2 ? "left" : "right");
        each.undo();
        // Transactions take turns, so this waits for those that the others began. All at once,
        // they would grow a wasm memory, which never shrinks.
        if (at % 10 === 0) await each.library.clear();
        each.remove();
        window.removed.push(new WeakRef(each));
      }
    }, mounts);
    await eventually(async () => {
      await page.requestGC();
      return page.evaluate(() => window.removed.filter((each) => each.deref()).length);
    }).toBe(0);
  }
  await mountAndRemove(20);
  const before = await footprint();
  expect(before, "the board's wasm and the library's are both counted").toHaveLength(4);
  await mountAndRemove(200);
  await eventually(async () =>
    (await footprint()).filter((count, at) => count > before[at]),
  ).toEqual([]);
});

const KEYS = ["Tab", "Tab", "Shift+Tab", "Enter", "Space", "Escape", "z", "n", "PageDown", "0"];

/** For a page: the middle of everything that can be clicked, in the top panel or else on the page. */
function targets() {
  const panel = [...document.querySelectorAll("dialog[open]")].at(-1);
  const CLICKABLE = "button, input, select, textarea, summary, aside, aside h2, li";
  return (panel ? [panel] : [document, game.shadowRoot])
    .flatMap((root) => [...root.querySelectorAll(CLICKABLE)])
    .map((each) => [each.getBoundingClientRect(), each.textContent.slice(0, 20) || each.tagName])
    .filter(([box]) => box.width > 0 && box.top > 0 && box.bottom <= innerHeight)
    .map(([box, name]) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2, name }));
}

const panelCount = (page) => page.locator("dialog[open]").count();

/** As a player would: by Escape or, where a panel asks first, by its button. */
async function escapePanels(page) {
  for (let tries = 0; (await panelCount(page)) > 0; tries++) {
    expect(tries, "a panel does not close").toBeLessThan(20);
    if (await button(page, "Discard").count()) await click(page, "Discard");
    else await press(page, "Escape");
    await nextFrame(page);
  }
}

for (const width of [1280, 390]) {
  test(`after any clicks and keys at ${width} px, an arrow moves`, async ({ page }) => {
    await page.setViewportSize({ width, height: 720 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    // The coach would only make it slow.
    await page.route(/weights/, (route) => route.abort());
    page.on("filechooser", () => {});
    await visit(page, "");
    await play(page);
    await call(page, "newGame");
    // Park and Miller's generator.
    let state = SEED + width + 12_345;
    const below = (limit) => (state = (state * 48_271) % 2_147_483_647) % limit;
    for (let round = 0; round < 24; round++) {
      const steps = [];
      for (let count = 1 + below(5); count > 0; count--) {
        const found = below(4) > 0 ? await page.evaluate(targets) : [];
        const { x, y, name } = found[below(found.length || 1)] ?? {};
        steps.push(name ?? KEYS[below(KEYS.length)]);
        await (name ? page.mouse.click(x, y) : press(page, steps.at(-1)));
        await nextFrame(page);
      }
      // A panel that had to load may open late, and is closed too.
      do {
        await escapePanels(page);
        await set(page, { warn: false });
        await load(page, OPEN_BOARD);
        await press(page, "ArrowLeft");
      } while ((await read(page, "moves")) === 0 && (await panelCount(page)) > 0);
      expect(await read(page, "moves"), `after ${steps.join(", ")}`).toBe(1);
    }
  });
}
