import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { serve } from "../support/server.js";
import {
  OPEN_BOARD,
  PHONE,
  WIN_AND_LOSE,
  browserTest,
  eventually,
  hostPage,
  listen,
  load,
  play,
  read,
  setAttributes,
  shown,
  site,
  until,
} from "../support/site.js";

const ONE = "SCRIPT<game-2048></game-2048>";
const MODULE = `${site.url}embed/game-2048.js`;

async function otherOrigin(t) {
  const server = await serve(ROOT);
  t.after(() => server.close());
  return server;
}

browserTest("two lines play from another origin, and leave the host alone", async ({ open, t }) => {
  const url = hostPage(ONE, { server: await otherOrigin(t) });
  const page = await open(url);
  await load(page, WIN_AND_LOSE);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await read(page, "moves"), 0);
  await page.locator(".board-grid").click();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await read(page, "over"), true);
  const traces = () => [
    document.body.attributes.length,
    document.styleSheets.length,
    location.href,
  ];
  assert.deepEqual(await page.evaluate(traces), [0, 0, url]);
});

browserTest("games on one page keep to themselves, and one holds each key", async ({ open }) => {
  const page = await open(
    hostPage(`${ONE}<game-2048></game-2048><game-2048 storage-key="b" size="3"></game-2048>`),
  );
  const moves = () =>
    page.evaluate(() => [...document.querySelectorAll("game-2048")].map((each) => each.moves));
  for (const at of [1, 2]) {
    await page.locator(".board-grid").nth(at).click();
    for (const key of "asd") await page.keyboard.press(key);
  }
  const before = await moves();
  assert.ok(before[0] === 0 && before[1] > 0 && before[2] > 0);
  await page.reload();
  await page.locator("[data-ready]").nth(2).waitFor();
  assert.deepEqual(await moves(), [0, 0, before[2]]);
});

browserTest(
  "it fills its container and has its height before the wasm starts",
  async ({ context }) => {
    await context.addInitScript(() => {
      const instantiate = WebAssembly.instantiate;
      const gate = new Promise((resolve) => (window.letWasmStart = resolve));
      WebAssembly.instantiate = (...args) => gate.then(() => instantiate(...args));
    });
    const kinds = [
      "",
      'size="3x4" palette="prism"',
      'size="8x2" controls="none"',
      "direction-buttons",
    ];
    const games = [180, 420].flatMap((width) =>
      kinds.map(
        (kind) =>
          `<div style="width:${width}px"><game-2048 storage-key="" ${kind}></game-2048></div>`,
      ),
    );
    const page = await context.newPage();
    await page.goto(hostPage(`SCRIPT${games.join("")}`));
    const boxes = () =>
      page
        .locator("game-2048")
        .evaluateAll((all) => all.map((each) => [each.offsetWidth, each.offsetHeight]));
    const before = await boxes();
    await page.evaluate(() => window.letWasmStart());
    await page.locator("[data-ready]").nth(7).waitFor();
    for (const [at, [width, height]] of (await boxes()).entries()) {
      assert.equal(width, at < 4 ? 180 : 420);
      assert.ok(
        height > 100 && Math.abs(height - before[at][1]) <= 1,
        `${before[at]} became ${height}`,
      );
    }
  },
);

browserTest("attributes change while it runs, and a bad one is reported", async ({ open }) => {
  const page = await open(hostPage('SCRIPT<game-2048 size="99" seed="7"></game-2048>'));
  assert.deepEqual([await read(page, "rows"), await read(page, "aids")], [4, ["seed"]]);
  const heard = await listen(page);
  await setAttributes(page, { size: "1" });
  assert.match((await heard())[0].message, /2 to 8/);
  await setAttributes(page, { size: "5", input: "page", readonly: "", controls: "none" });
  await load(page, OPEN_BOARD);
  await page.keyboard.press("ArrowUp");
  assert.equal(await read(page, "moves"), 0);
  assert.equal(await page.evaluate(() => game.move("left")), true);
  await page.evaluate(() => game.removeAttribute("readonly"));
  await page.keyboard.press("ArrowRight");
  assert.equal(await read(page, "moves"), 2);
  assert.equal(await page.locator(".js-score").isVisible(), false);
});

browserTest("an empty storage key keeps nothing", async ({ open }) => {
  const page = await open(hostPage('SCRIPT<game-2048 storage-key=""></game-2048>'));
  await play(page, 10);
  const kept = await page.evaluate(async () => {
    game.newGame();
    return [await game.library.games(), localStorage.length, await indexedDB.databases()];
  });
  assert.deepEqual(kept, [[], 0, []]);
});

browserTest(
  "events bubble before a call returns, and a listener may call back in",
  async ({ open }) => {
    const page = await open(hostPage(ONE));
    await load(page, "2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    const seen = await page.evaluate(() => {
      const seen = [];
      document.addEventListener("game-move", ({ detail, composed }) => {
        seen.push({ ...detail, composed }, game.undo());
        game.setAttribute("storage-key", "other");
        game.newGame({ size: 3 });
      });
      game.move("left");
      return [...seen, game.rows];
    });
    assert.deepEqual(seen, [{ score: 4, gain: 4, direction: "left", composed: true }, true, 3]);
  },
);

browserTest(
  "the script can load twice, and labels set before it do apply",
  async ({ open, context }) => {
    const warnings = [];
    context.on(
      "console",
      (message) => message.type() === "warning" && warnings.push(message.text()),
    );
    const early =
      '<script>document.querySelector("game-2048").labels = { score: "<b>Punkte</b>" }</script>';
    const page = await open(
      hostPage(
        `<game-2048></game-2048>${early}SCRIPT<script type="module" src="${MODULE}?again"></script>`,
      ),
    );
    assert.deepEqual(
      [await page.locator(".score").textContent(), await page.locator(".best").textContent()],
      ["<b>Punkte</b>", "Best"],
    );
    await page.evaluate(() => (game.labels = { best: "Rekord" }));
    assert.deepEqual([await page.locator(".best").textContent(), warnings], ["Rekord", []]);
  },
);

browserTest(
  "a taken tag gets a warning, and a subclass works under another",
  async ({ context }) => {
    const page = await context.newPage();
    const warning = page.waitForEvent("console", (message) => message.type() === "warning");
    await page.goto(
      hostPage(`<script>customElements.define("game-2048", class extends HTMLElement {})</script>
    <script type="module">import { Game2048Element } from "${MODULE}";
    customElements.define("my-game", class extends Game2048Element {});</script><my-game></my-game>`),
    );
    assert.match((await warning).text(), /already defined/);
    await page.locator("my-game .grid-cell").nth(15).waitFor();
  },
);

browserTest("a game survives a move in the page, and a spell off it", async ({ open }) => {
  const page = await open(hostPage('SCRIPT<game-2048 storage-key=""></game-2048><p></p>'));
  await play(page, 9);
  const cells = await shown(page);
  assert.equal(await page.evaluate(() => document.querySelector("p").appendChild(game).moves), 9);
  await page.evaluate(() => game.remove());
  await page.evaluate(() => document.body.appendChild(game).ready);
  assert.deepEqual([await shown(page), await read(page, "moves")], [cells, 9]);
});

browserTest(
  "200 mounts leave no wasm memory, nodes or listeners behind",
  async ({ open, context }) => {
    await context.addInitScript(() => {
      const instantiate = WebAssembly.instantiate;
      window.memories = [];
      WebAssembly.instantiate = async (...args) => {
        const made = await instantiate(...args);
        window.memories.push(made.instance.exports.memory);
        return made;
      };
    });
    const page = await open(hostPage(ONE));
    const session = await context.newCDPSession(page);
    async function footprint() {
      await session.send("HeapProfiler.collectGarbage");
      const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
      const wasm = await page.evaluate(() =>
        window.memories.map(({ buffer }) => buffer.byteLength),
      );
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
        await session.send("HeapProfiler.collectGarbage");
        return page.evaluate(() => window.removed.every((each) => !each.deref()));
      });
    }
    await mountAndRemove(20);
    const before = await footprint();
    assert.equal(before.length, 4, "the board's wasm and the engine's are both counted");
    await mountAndRemove(200);
    await eventually(async () => (await footprint()).every((count, at) => count <= before[at]));
  },
);

const STRICT = "default-src 'none'; require-trusted-types-for 'script'; script-src 'self'";
const underPolicy = (policy) => hostPage(ONE, { headers: { "content-security-policy": policy } });

browserTest("a strict policy needs only wasm-unsafe-eval", async ({ open, context }) => {
  await context.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.violations.push(event.violatedDirective),
    );
  });
  const page = await open(underPolicy(`${STRICT} 'wasm-unsafe-eval'`));
  await load(page, OPEN_BOARD);
  await play(page, 3);
  assert.ok((await page.locator(".board-grid").boundingBox()).height > 300);
  assert.deepEqual(await page.evaluate(() => window.violations), []);
});

browserTest("with no wasm, it says so", async ({ context }) => {
  const page = await context.newPage();
  await page.goto(underPolicy(STRICT));
  await page.getByText("needs WebAssembly").waitFor();
  await assert.rejects(
    page.evaluate(() => document.querySelector("game-2048").ready),
    /could not start/,
  );
});

browserTest("the host's styles and direction do not reach the board", async ({ open }) => {
  const hostile =
    "<style>html{font-size:62.5%}*{letter-spacing:9px;text-transform:lowercase;line-height:5;font-size:40px}</style>";
  const geometry = async (html) => {
    const page = await open(
      hostPage(`${html}<div style="position:absolute;left:0;top:0;width:400px">${ONE}</div>`),
    );
    return page
      .locator(".grid-cell, .tally, .newGame")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  };
  assert.deepEqual(await geometry(`${hostile}<body dir="rtl">`), await geometry(""));
});

browserTest(
  "the iframe takes its query, posts its events and plays in a sandbox",
  async ({ context, t }) => {
    const page = await context.newPage();
    const html = `<script>heard = []; onmessage = ({ data }) => heard.push(data)</script><body style="height:300vh">
    <iframe sandbox="allow-scripts" width="360" height="480" src="${site.url}embed/?size=3&seed=1&onclick=alert(1)"></iframe>`;
    await page.goto(hostPage(html, { server: await otherOrigin(t) }));
    const frame = page.frameLocator("iframe");
    await frame.locator(".grid-cell").first().click();
    assert.deepEqual(
      [await frame.locator(".grid-cell").count(), await frame.locator("[onclick]").count()],
      [9, 0],
    );
    for (const key of ["Left", "Down", "Down", "Down"]) await page.keyboard.press(`Arrow${key}`);
    await until(page, () =>
      window.heard.some(
        ({ source, type, detail }) =>
          source === "game-2048" && type === "game-move" && detail.direction,
      ),
    );
    assert.equal(await page.evaluate(() => scrollY), 0);
  },
);

browserTest("the example page's two games follow its script", async ({ open, t }) => {
  const page = await open(`${(await otherOrigin(t)).url}examples/two-games.html`);
  await page.getByRole("button", { name: "Play ten moves" }).click();
  const [first, second] = await page
    .locator("game-2048")
    .evaluateAll((all) => all.map(({ cells, moves }) => ({ cells, moves })));
  assert.deepEqual([first.moves, second], [10, first]);
});

browserTest("the README's snippet fits a 1280×720 window", async ({ open }) => {
  const [, snippet] = /```html\n(.*?)```/s.exec(readFileSync(join(ROOT, "README.md"), "utf8"));
  const page = await open(hostPage(snippet.replace("https://example.org/2048/", site.url)));
  await page.setViewportSize({ width: 1280, height: 720 });
  const { height, y } = await page.locator(".game").boundingBox();
  assert.ok(height > 500 && y + height <= 720, `${y} + ${height}`);
});

browserTest("a swipe over a readonly board scrolls the page", PHONE, async ({ open, context }) => {
  const page = await open(
    hostPage(
      'SCRIPT<meta name="viewport" content="width=device-width"><game-2048 readonly></game-2048><p style="height: 300vh">',
    ),
  );
  const device = await context.newCDPSession(page);
  const touch = (type, y) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 190, y }] : [] });
  await touch("touchStart", 400);
  for (let y = 380; y > 150; y -= 20) await touch("touchMove", y);
  await touch("touchEnd");
  await until(page, () => scrollY > 50);
});

browserTest("in another document it keeps its styles and its keys", async ({ open }) => {
  const page = await open(hostPage('SCRIPT<game-2048></game-2048><iframe height="600"></iframe>'));
  await load(page, OPEN_BOARD);
  const colour = (grid) => getComputedStyle(grid).backgroundColor;
  const before = await page.locator(".board-grid").evaluate(colour);
  await page.evaluate(() => frames[0].document.body.append(game));
  const grid = page.frameLocator("iframe").locator(".board-grid");
  assert.equal(await grid.evaluate(colour), before);
  await grid.press("ArrowLeft");
  assert.equal(await read(page, "moves"), 1);
});

browserTest("long labels fit a phone's header", PHONE, async ({ open }) => {
  const page = await open(
    hostPage('SCRIPT<meta name="viewport" content="width=device-width"><game-2048></game-2048>'),
  );
  await page.evaluate(() => {
    game.labels = {
      title: "The Grand Autumn Contest",
      score: "Points collected so far",
      best: "Highest score of all time",
    };
  });
  const edges = await page
    .locator(".header > *")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  assert.ok(edges.length > 2 && Math.max(...edges) <= 390, String(edges));
});

browserTest("Retry starts a readonly board's autoplay again", async ({ open, context }) => {
  let isDown = true;
  await context.route(/coach-weights/, (route) => (isDown ? route.abort() : route.continue()));
  const page = await open(hostPage("SCRIPT<game-2048 readonly autoplay></game-2048>"));
  const retry = page.getByRole("button", { name: "Retry" });
  await retry.waitFor();
  isDown = false;
  await retry.click();
  await until(page, () => game.moves > 1);
});
