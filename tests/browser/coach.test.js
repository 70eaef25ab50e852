import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/shell.js";
import { serve } from "../support/server.js";
import {
  OPEN_BOARD,
  PHONE,
  browserTest,
  click,
  hostPage,
  library,
  listen,
  load,
  play,
  read,
  reload,
  setAttributes,
  site,
  until,
} from "../support/site.js";

const DIST = join(ROOT, "dist");
const WEIGHTS = `/assets/${readdirSync(join(DIST, "assets")).find((name) => name.endsWith(".bin"))}`;
/** Right and down are its only moves, and each is the other's mirror image. */
const MIRRORED = "2 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0";
const arrow = (page) => page.locator("main .chosen, body > game-2048 .chosen").first();
const isAutoplaying = (page) => page.evaluate(() => game.hasAttribute("autoplay"));
const hint = (page) => page.evaluate(() => game.hint());

async function ownServer(t) {
  const server = await serve(DIST);
  t.after(() => server.close());
  return server;
}

/** The coach answers in turn, so after this it has answered all that was asked before. */
const coachAnswers = (page) => page.evaluate((record) => game.review({ record }), OPEN_BOARD);

async function assertStopped(page) {
  const moves = await read(page, "moves");
  await coachAnswers(page);
  assert.deepEqual([await isAutoplaying(page), await read(page, "moves")], [false, moves]);
}

browserTest("a hint loads the coach, says why, and goes with the board", async ({ open, t }) => {
  const server = await ownServer(t);
  const page = await open(server.url);
  await play(page, 5);
  await library(page, "games");
  assert.ok(server.requests.every(({ path }) => path !== WEIGHTS));
  // The download waits for the progress bar, which a fast machine would show too briefly.
  const progress = page.getByRole("progressbar", { name: "Loading the coach" }).waitFor();
  await page.route(`**${WEIGHTS}`, (route) => progress.then(() => route.continue()));
  await click(page, "Hint");
  await progress;
  await arrow(page).waitFor();
  await reload(page);
  assert.deepEqual(await read(page, "aids"), ["hint"]);

  await load(page, OPEN_BOARD);
  await page.keyboard.press("i");
  await arrow(page).waitFor();
  const { direction } = await hint(page);
  assert.match(await arrow(page).getAttribute("class"), new RegExp(direction));
  const sentence = await page.locator("main .reason-text").innerText();
  assert.match(sentence, /This move .+\.$/);
  assert.equal(await page.locator(".way.other").count(), 0);
  const said = await page.locator("main").getByRole("status").textContent();
  assert.ok(said.startsWith(`Hint: Move ${direction}. ${sentence}`), said);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await arrow(page).isVisible(), false);
});

browserTest(
  "a hint for a board that has since changed is dropped, and marks nothing",
  async ({ open }) => {
    const page = await open();
    // The first comes before the coach's code has loaded, and the second after.
    for (let round = 0; round < 2; round++) {
      const late = await page.evaluate(async (round) => {
        const asked = game.hint();
        if (round) await new Promise((resolve) => setTimeout(resolve));
        ["left", "right", "up"].some((way) => game.move(way));
        return asked;
      }, round);
      assert.deepEqual(
        [late, await arrow(page).isVisible(), await read(page, "aids")],
        [undefined, false, []],
      );
    }
  },
);

browserTest("a tap compares the moves, by the verdicts that a review gives", async ({ open }) => {
  const page = await open();
  const others = async (position) => {
    await load(page, position);
    await hint(page);
    await click(page, "Compare moves");
    await page.locator(".reason").getByText("a tenth fewer points").waitFor();
    return page.locator(".way.other").allInnerTexts();
  };
  assert.deepEqual(await others(MIRRORED), ["Good"]);
  const [up] = await others("0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128");
  await click(page, "Compare moves");
  assert.equal(await page.locator(".way.other").count(), 0);
  const { moves } = await page.evaluate(() => game.move("up") && game.review());
  assert.equal(up, `−${moves[0].loss.toFixed(1)}%`);

  await load(page, MIRRORED);
  await click(page, "Hints for another game");
  await page
    .getByRole("dialog")
    .getByText(/This move/)
    .waitFor();
  await click(page, "Compare moves");
  await page.getByRole("dialog").getByText("Good").waitFor();
});

browserTest("other sizes say that their hint is rougher", async ({ open }) => {
  const page = await open();
  const note = page.getByText("A rougher hint");
  await setAttributes(page, { size: "5" });
  assert.deepEqual([(await hint(page)).trained, await note.isVisible()], [false, true]);
  await setAttributes(page, { size: "4" });
  assert.deepEqual([(await hint(page)).trained, await note.isVisible()], [true, false]);
});

browserTest(
  "autoplay plays, changes speed, raises no best, and any input stops it",
  PHONE,
  async ({ open }) => {
    const page = await open();
    await setAttributes(page, { controls: "score best autoplay new-game" });
    await click(page, "Autoplay");
    await click(page, "Faster");
    await click(page, "Faster");
    await until(page, () => game.moves > 300);
    await click(page, "Stop autoplay");
    await assertStopped(page);
    assert.deepEqual([await read(page, "aids"), await read(page, "best")], [["autoplay"], 0]);
    for (const input of [
      () => page.keyboard.press("ArrowLeft"),
      () => page.keyboard.press("Escape"),
      () => page.locator(".board-grid").tap(),
      () => click(page, "New game"),
      () => click(page, "Menu"),
    ]) {
      const moves = await read(page, "moves");
      await click(page, "Autoplay");
      await until(page, (moves) => game.moves > moves, moves);
      await input();
      await until(page, () => !game.hasAttribute("autoplay"));
      await assertStopped(page);
    }
  },
);

browserTest(
  "the player's autoplay ends with the game, and the host's goes on to the next",
  async ({ open }) => {
    const page = await open(
      hostPage(`SCRIPT<game-2048 size="2x4" autoplay-speed="max"></game-2048>`),
    );
    await click(page, "Autoplay");
    await until(page, () => game.over);
    assert.equal(await isAutoplaying(page), false);
    await setAttributes(page, { readonly: "", autoplay: "" });
    await page.evaluate(() => {
      window.ends = 0;
      game.addEventListener("game-over", () => ++window.ends && game.newGame());
      game.newGame();
    });
    await page.locator(".board-grid").click({ force: true });
    await until(page, () => window.ends > 2);
  },
);

browserTest("strict takes hints and autoplay from the player", async ({ open }) => {
  const page = await open();
  await page.evaluate(() => game.review());
  await setAttributes(page, { strict: "", autoplay: "" });
  await page.keyboard.press("i");
  await coachAnswers(page);
  assert.equal(await page.getByRole("button", { name: /hint|autoplay|follow/i }).count(), 0);
  assert.deepEqual([await read(page, "moves"), await read(page, "aids")], [0, []]);
});

const damaged = (path) => Buffer.from(readFileSync(join(DIST, path))).fill(65, 5000, 5008);

for (const [where, path, address] of [
  ["the site", WEIGHTS, (server) => server.url],
  [
    "an embed from another origin",
    "/embed/coach-weights.js",
    (server) =>
      hostPage(
        `<script type="module" src="${server.url}embed/game-2048.js"></script><game-2048></game-2048>`,
      ),
  ],
]) {
  browserTest(
    `on ${where}, a failed or damaged download is told and retried`,
    async ({ open, t }) => {
      const server = await ownServer(t);
      const page = await open(address(server));
      const heard = await listen(page);
      const lasting = { "cache-control": "max-age=1000" };
      server.pages.set(path, { body: "", status: 503 });
      await click(page, "Hint");
      for (const next of [{ body: damaged(path), headers: lasting }, undefined]) {
        await page.getByRole("alert").getByText("failed or was damaged").waitFor();
        await play(page, 1);
        server.pages.set(path, next);
        await click(page, "Retry");
      }
      await arrow(page).waitFor();
      assert.deepEqual(
        [await read(page, "moves"), (await heard()).filter(({ name }) => name === "error").length],
        [2, 2],
      );
    },
  );
}

browserTest("where no worker may start, the game says so and plays on", async ({ open }) => {
  const headers = { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" };
  const page = await open(hostPage("SCRIPT<game-2048 autoplay></game-2048>", { headers }));
  await page.getByRole("alert").getByText("blocks its worker").waitFor();
  await assert.rejects(hint(page), /blocks its worker/);
  await play(page, 3);
  assert.deepEqual([await read(page, "moves"), await read(page, "aids")], [3, []]);
});

browserTest("the documented policy is enough for the coach", async ({ open }) => {
  const headers = {
    "content-security-policy":
      "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
  };
  assert.ok(await hint(await open(hostPage("SCRIPT<game-2048></game-2048>", { headers }))));
});

browserTest(
  "games on a page share one worker, which ends with the last of them",
  async ({ open }) => {
    const page = await open(
      hostPage(`SCRIPT${'<game-2048 storage-key=""></game-2048>'.repeat(2)}`),
    );
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll("game-2048")].map((each) => each.hint())),
    );
    assert.equal(page.workers().length, 1);
    const closed = new Promise((resolve) => page.workers()[0].on("close", resolve));
    await page.evaluate(() => game.remove());
    await page.evaluate(() => void (window.game = document.querySelector("game-2048")));
    assert.ok(await hint(page));
    await setAttributes(page, { autoplay: "", "autoplay-speed": "max" });
    await until(page, () => game.moves > 5);
    await page.evaluate(() => game.remove());
    await closed;
  },
);

browserTest("it plays in a sandboxed frame", async ({ context }) => {
  const page = await context.newPage();
  const frame = `<iframe sandbox="allow-scripts" src="${site.url}embed/?autoplay"></iframe>`;
  await page.goto(
    hostPage(`${frame}<script>onmessage = ({ data }) => (window[data.type] = true)</script>`),
  );
  await until(page, () => window["game-move"]);
});

browserTest(
  "after its first use, the coach works offline",
  { serviceWorkers: "allow" },
  async ({ open, t }) => {
    const server = await ownServer(t);
    const page = await open(server.url);
    await until(page, () => navigator.serviceWorker.controller);
    assert.ok(server.requests.every(({ path }) => path !== WEIGHTS));
    await hint(page);
    server.close();
    await reload(page);
    assert.ok(await hint(page));
  },
);

browserTest("a hint that was asked for in the last game marks no new one", async ({ open }) => {
  const page = await open();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(`**${WEIGHTS}`, (route) => held.then(() => route.continue()));
  await play(page, 5);
  await click(page, "Hint");
  await click(page, "New game");
  release();
  // The coach answers in turn, so a hint would come before the second of these.
  for (let turn = 0; turn < 2; turn++) await page.evaluate(() => game.review());
  assert.deepEqual(await read(page, "aids"), []);
});
