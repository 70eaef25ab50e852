// The element in someone else's page, as docs/element.md describes it.
import { expect, test } from "../support/fixtures.js";
import { GAME, OPEN_BOARD, WIN_AND_LOSE, button, call, click } from "../support/game.js";
import { eventually, expectGame, expectText, heard, library, load, play } from "../support/game.js";
import { played, press, problems, read, readAll, set, settled, shown } from "../support/game.js";
import { visit } from "../support/game.js";
import { ROOT, readText } from "../support/paths.js";

const UNSAVED = '<game-2048 storage-key=""></game-2048>';
const CLICK_FIRST = "Click the board, then use the arrow keys.";

test("from another origin, it takes keys once clicked and leaves the host alone", async ({
  open,
  host,
  serve,
}) => {
  const url = host(`<input>${GAME}`, { server: await serve() });
  const page = await open(url);
  await expectText(page, CLICK_FIRST);
  await page.locator(".board-grid").click();
  await expectText(page, "Use the arrow keys to join");
  await page.locator("input").click();
  await expectText(page, CLICK_FIRST);
  await load(page, WIN_AND_LOSE);
  await page.locator("input").blur();
  await press(page, "ArrowLeft");
  await expectGame(page, { moves: 0 });
  await page.locator(".board-grid").click();
  await press(page, "ArrowLeft");
  await expectGame(page, { over: true });
  const traces = () => [
    document.body.attributes.length,
    document.styleSheets.length,
    location.href,
  ];
  expect(await page.evaluate(traces)).toEqual([0, 0, url]);
});

test("games on one page share a game only if they share a key", async ({ open, host }) => {
  const page = await open(host(`${GAME}${GAME}<game-2048 storage-key="b" size="3"></game-2048>`));
  const moves = () => page.locator("game-2048").evaluateAll((all) => all.map((each) => each.moves));
  for (const at of [1, 2]) {
    await page.locator(".board-grid").nth(at).click();
    await press(page, "a", "s", "d");
  }
  const before = await moves();
  expect(before.map(Boolean)).toEqual([true, true, true]);
  await page.reload();
  await expect(page.locator("[data-ready]")).toHaveCount(3);
  expect(await moves()).toEqual(before);
});

test("it fills its container, and has its height before the wasm starts", async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    const gate = new Promise((resolve) => (window.letWasmStart = resolve));
    WebAssembly.instantiate = (...all) => gate.then(() => instantiate(...all));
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
  await page.goto(host(games.join("")));
  const sides = () =>
    page
      .locator("game-2048")
      .evaluateAll((all) => all.map((each) => [each.offsetWidth, each.offsetHeight]));
  const before = await sides();
  await page.evaluate(() => window.letWasmStart());
  await expect(page.locator("[data-ready]")).toHaveCount(games.length);
  for (const [at, [width, height]] of (await sides()).entries()) {
    expect(width).toBe(at < kinds.length ? 180 : 420);
    expect(height).toBeGreaterThan(100);
    expect(Math.abs(height - before[at][1])).toBeLessThanOrEqual(1);
  }
});

test("the host's styles and direction do not reach the board", async ({ open, host }) => {
  const page = await open(host(`<div style="position: absolute; left: 0; top: 0">${GAME}</div>`));
  await settled(page);
  const geometry = () =>
    page
      .locator(".grid-cell, .tally, .newGame")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await geometry();
  const content = `html { font-size: 62.5% }
    * { letter-spacing: 9px; text-transform: lowercase; line-height: 5; font-size: 40px }`;
  await page.addStyleTag({ content });
  await page.evaluate(() => (document.body.dir = "rtl"));
  expect(await geometry()).toEqual(before);
});

test("attributes change while it runs, and a bad one is reported", async ({ open, host }) => {
  const page = await open(host('<game-2048 size="99" seed="7"></game-2048>'));
  await expectGame(page, { rows: 4, aids: ["seed"] });
  await play(page, 5);
  const record = await read(page, "record");
  for (const pair of Object.entries({ goal: "100", "move-limit": "0", "time-limit": "soon" }))
    await call(page, "setAttribute", ...pair);
  expect(await problems(page)).toEqual([
    "bad-size",
    "bad-goal",
    "bad-move-limit",
    "bad-time-limit",
  ]);
  await expect(call(page, "newGame", { goal: 3 })).rejects.toThrow("not a goal");
  await expectGame(page, { record });

  await set(page, { size: "5", input: "page", controls: "score undo" });
  await expectGame(page, { rows: 5 });
  await expect(page.locator(".js-score:visible, .toolbar .undo:visible")).toHaveCount(2);
  await expect(page.locator(":is(.title, .js-best-score, .newGame):visible")).toHaveCount(0);
  await set(page, { readonly: true });
  await load(page, OPEN_BOARD);
  await press(page, "ArrowUp");
  await expectGame(page, { moves: 0 });
  expect(await call(page, "move", "left")).toBe(true);
  await set(page, { readonly: false, controls: "none" });
  await press(page, "ArrowRight");
  await expectGame(page, { moves: 2 });
  await expect(page.locator(".js-score")).toBeHidden();
});

test("a host's goal, move limit and no-restart reach the player", async ({ open, host }) => {
  const page = await open(
    host('<game-2048 goal="8" input="page"><button slot="win">Claim</button></game-2048>'),
  );
  await expectText(page, "Make 8!");
  await load(page, "4 4 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
  await press(page, "ArrowLeft");
  await expectText(page.locator(".on-win"), "You made the 8 tile.");
  await expect(button(page, "Claim")).toBeVisible();

  await set(page, { goal: 2048, moveLimit: 6, noRestart: true });
  for (const moves of [3, 6]) {
    await play(page, 3);
    if (moves === 3) await expectText(page, "Moves left: 3");
    await settled(page);
    await press(page, "n", "Enter");
    await expectGame(page, { moves });
    await expect(page.getByRole("button", { name: /New game|Play again/ })).toHaveCount(0);
  }
  expect(await heard(page, "over")).toMatchObject([{ reason: "moves" }]);
  expect((await library(page, "ranking")).unassisted).toMatchObject([{ moveLimit: 6 }]);
  await call(page, "newGame");
  await press(page, "z");
  await expectGame(page, { moves: 0 });
});

test("events bubble before a call returns, and a listener may call back in", async ({
  open,
  host,
}) => {
  const page = await open(host(GAME));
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
  expect(seen).toEqual([{ score: 4, gain: 4, direction: "left", composed: true }, true, 3]);
});

test("bad calls change nothing, and a long text does not freeze the page", async ({
  open,
  host,
}) => {
  const page = await open(host(UNSAVED));
  const follow = (way, square, value) => call(page, "follow", way, { square, value });
  await expect(follow("left", 3, 2)).rejects.toThrow("loaded position");
  await load(page, "2 2 0 0 / 0 0 0 0");
  const record = await read(page, "record");
  await expect(follow("left", 0, 2)).rejects.toThrow("not empty");
  await expect(follow("left", 65, 2)).rejects.toThrow("square of the board");
  await expect(follow("left", 1, 8)).rejects.toThrow("a 2 or a 4");
  expect(await follow("up", 5, 2)).toBe(false);
  await expect(load(page, "2 O 0 4 / 0 0 0 0")).rejects.toThrow('"O" in row 1');
  await expect(page.evaluate(() => game.load("2".repeat(2 ** 24 + 1)))).rejects.toThrow("16 MB");
  await expectGame(page, { record });

  const turns = await page.evaluate(
    async (record) => {
      let turns = 0;
      const timer = setInterval(() => turns++);
      await game.load(record);
      clearInterval(timer);
      return turns;
    },
    played({ size: 8, seed: 1 }, 600_000).record,
  );
  expect(turns).toBeGreaterThanOrEqual(3);
  await expectGame(page, { moves: 600_000 });
});

test("labels set before the script do apply, stay text, and fit", async ({ open, host }) => {
  const labels = { title: "The Grand Autumn Contest", score: "<b>Points collected so far</b>" };
  const page = await open(
    host(`<game-2048></game-2048><script>game.labels = ${JSON.stringify(labels)}</script>`),
  );
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator(".score, .best")).toHaveText([labels.score, "Best"]);
  await set(page, { labels: { ...labels, best: "Highest score of all time" } });
  await expect(page.locator(".best")).toHaveText("Highest score of all time");
  for (const part of await page.locator(".title, .tally").all())
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("faces hold through a merge, are spoken by name, and stay text", async ({ open, host }) => {
  const page = await open(host(GAME));
  const faces = {
    2: { text: "<img src=x>" },
    4: { text: "🐣", name: "chick" },
    8: { image: 'icon.svg?");}*{display:none}', name: "hen" },
  };
  await set(page, { faces });
  await load(page, "2 2 0 0 / 0 0 0 0 / 0 0 0 8 / 0 0 0 0");
  const hen = page.getByRole("gridcell", { name: "hen" });
  await expect(hen).toHaveCSS("background-image", /icon\.svg/);
  await expect(hen).toHaveCSS("background-size", "contain");
  await expect(hen).toHaveCSS("font-size", "0px");
  const during = await page.evaluate(() => {
    game.move("left");
    const merging = game.shadowRoot.querySelectorAll(".half.slide, .grid-cell.tile-4.merged");
    return [...merging].map((each) => each.textContent).sort();
  });
  expect(during).toEqual(["<img src=x>", "<img src=x>", "🐣"]);
  await expect(page.locator("img")).toHaveCount(0);
  await expect(page.getByRole("status")).toContainText("Made chick");
  await expect(set(page, { faces: { 3: { text: "x" } } })).rejects.toThrow('face of "3"');
  await set(page, { faces: undefined });
  await expect(page.locator(".grid-cell.tile-8")).toHaveText("8");
});

test("a taken tag gets a warning, and a subclass works under another", async ({ page, host }) => {
  const warning = page.waitForEvent("console", (message) => message.type() === "warning");
  await page.goto(
    host(`<script>customElements.define("game-2048", class extends HTMLElement {})</script>
      <script type="module">import { Game2048Element } from "./embed/game-2048.js";
      customElements.define("my-game", class extends Game2048Element {});</script><my-game></my-game>`),
  );
  expect((await warning).text()).toContain("already defined");
  await expect(page.locator("my-game .grid-cell")).toHaveCount(16);
});

test("a game survives a move in the page, a spell off it, and another document", async ({
  open,
  host,
}) => {
  const page = await open(host(`${UNSAVED}<p></p><iframe height="600"></iframe>`));
  await load(page, OPEN_BOARD);
  await play(page, 1);
  const element = await page.locator("game-2048").elementHandle();
  const colour = await page
    .locator(".board-grid")
    .evaluate((grid) => getComputedStyle(grid).backgroundColor);
  expect(await element.evaluate((it) => document.querySelector("p").appendChild(it).moves)).toBe(1);
  await element.evaluate((it) => it.remove());
  await element.evaluate((it) => document.body.appendChild(it).ready);
  await expectGame(page, { moves: 1, cells: await shown(page) });

  await element.evaluate((it) => frames[0].document.body.append(it));
  const grid = page.frameLocator("iframe").locator(".board-grid");
  await expect(grid).toHaveCSS("background-color", colour);
  await grid.press("ArrowRight");
  expect(await element.evaluate((it) => it.moves)).toBe(2);
});

test("in Vue, false turns a switch off, and a null `:storage-key` is the default", async ({
  open,
  host,
  site,
}) => {
  site.pages.set("/vue.js", { body: readText("node_modules/vue/dist/vue.runtime.global.prod.js") });
  const page = await open(
    host(`<main></main><script src="vue.js"></script><script type="module">
      const key = Vue.ref("own");
      window.bindKey = (value) => ((key.value = value), Vue.nextTick());
      const props = () => ({ "storage-key": key.value, autoplay: false, strict: true, size: 5 });
      Vue.createApp(() => Vue.h("game-2048", props())).mount("main");</script>`),
  );
  await expectGame(page, { autoplay: false, strict: true, rows: 5 });
  const bind = (value) => page.evaluate((value) => window.bindKey(value), value);
  for (const nothing of [null, undefined]) {
    await bind(nothing);
    await play(page, 3);
    await bind("own");
    await expectGame(page, { moves: 0 });
  }
  await expectGame(await open(host('<game-2048 size="5"></game-2048>')), { moves: 6 });
});

test.describe("under a Content Security Policy", () => {
  const STRICT = "default-src 'none'; require-trusted-types-for 'script'; script-src 'self'";
  const policy = (text) => ({ headers: { "content-security-policy": text } });

  for (const script of ["game-2048.js", "lazy.js"]) {
    test(`${script} needs only wasm-unsafe-eval to play and keep games`, async ({ page, host }) => {
      await page.addInitScript(() => {
        window.violations = [];
        addEventListener("securitypolicyviolation", (event) =>
          window.violations.push(event.violatedDirective),
        );
      });
      await visit(
        page,
        host("<game-2048></game-2048>", { script, ...policy(`${STRICT} 'wasm-unsafe-eval'`) }),
      );
      await load(page, OPEN_BOARD);
      await play(page, 3);
      expect(await library(page, "games")).toMatchObject([{ moves: 3 }]);
      expect((await page.locator(".board-grid").boundingBox()).height).toBeGreaterThan(300);
      expect(await page.evaluate(() => window.violations)).toEqual([]);
    });
  }

  test("with no wasm, it says so", async ({ page, host }) => {
    await page.goto(host(GAME, policy(STRICT)));
    await expectText(page, "needs WebAssembly");
    await expect(read(page, "ready")).rejects.toThrow("could not start");
  });

  test("with no worker, the coach says so and the game plays on", async ({ open, host }) => {
    const page = await open(
      host("<game-2048 autoplay></game-2048>", policy("script-src 'self' 'wasm-unsafe-eval'")),
    );
    await expectText(page.getByRole("alert"), "blocks its worker");
    await expect(call(page, "hint")).rejects.toThrow("blocks its worker");
    await play(page, 3);
    await expectGame(page, { moves: 3, aids: [] });
  });

  test("with `worker-src blob:`, games share one coach, which ends with the last", async ({
    open,
    host,
  }) => {
    const documented = policy(
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
    );
    const page = await open(host(UNSAVED.repeat(2), documented));
    await page
      .locator("game-2048")
      .evaluateAll((all) => Promise.all(all.map((each) => each.hint())));
    expect(page.workers()).toHaveLength(1);
    await call(page, "remove");
    await set(page, { autoplay: true, autoplaySpeed: "max" });
    await eventually(() => read(page, "moves")).toBeGreaterThan(5);
    await call(page, "remove");
    await eventually(() => page.workers()).toEqual([]);
  });
});

test("the iframe takes its query, posts its events and plays in a sandbox", async ({
  page,
  host,
  site,
  serve,
}) => {
  const html = `<script>posted = []; onmessage = ({ data }) => posted.push(data)</script>
    <body style="height: 300vh"><iframe sandbox="allow-scripts" width="360" height="480"
    src="${site.url}embed/?size=3&seed=1&onclick=alert(1)"></iframe>`;
  await page.goto(host(html, { server: await serve(), script: null }));
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".status-text")).toHaveText(CLICK_FIRST);
  await frame.locator(".grid-cell").first().click();
  await expect(frame.locator(".grid-cell")).toHaveCount(9);
  await expect(frame.locator("[onclick]")).toHaveCount(0);
  await press(page, "ArrowLeft", "ArrowDown", "ArrowDown", "ArrowDown");
  const move = {
    source: "game-2048",
    type: "game-move",
    detail: expect.objectContaining({ direction: "down" }),
  };
  await eventually(() => page.evaluate(() => window.posted)).toContainEqual(move);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await press(page, "i");
  await expect(frame.locator(".advice.shown")).toBeVisible();
});

test("the example page's two games follow its script", async ({ open, serve }) => {
  const page = await open(`${(await serve(ROOT)).url}examples/two-games.html`);
  await click(page, "Play ten moves");
  await expectGame(page, { moves: 10 });
  await expect(page.locator("game-2048").last()).toHaveJSProperty(
    "cells",
    await read(page, "cells"),
  );
});

test("the example contest issues, times and checks a try", async ({ page, start, request }) => {
  const url = await start(process.execPath, ["examples/contest/server.js", "0", "60"]);
  await page.clock.install();
  await visit(page, url);
  await page.getByLabel("Your name").fill("<b>Ada</b>");
  await click(page, "Start");
  // The clock runs without a first move.
  await page.waitForFunction(() => game.timeLeft < 60);
  await play(page, 20);
  await press(page, "n");
  const { score, record } = await readAll(page, ["score", "record"]);
  await page.clock.fastForward(60_000);
  await click(page, "See the ranking");
  await expectText(page, `<b>Ada</b>: ${score}`);

  const post = async (path, data) => (await request.post(url + path, { data })).json();
  const { token } = await post("start", {});
  expect((await post("finish", { token, record })).error).toContain("not the game that was issued");
  expect((await post("finish", { token, record })).error).toContain("counted already");
});
