// The README's snippet and the recipes of docs/embedding.md that need no build, and their defaults.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { examples, recipe } from "../support/docs.js";
import { expect, test as base } from "../support/fixtures.js";
import { GAME, PHONE, button, call, centre, copied, eventually } from "../support/game.js";
import { expectGame, expectText, fingers, heard, library, nextFrame } from "../support/game.js";
import { play, played, press, read, ready, reload, set, visit } from "../support/game.js";
import { DIST, readText } from "../support/paths.js";
import { readBoard, useRecording } from "../support/profile.js";
import { stored } from "../support/storage.js";

const [SNIPPET] = examples("README.md", "html");
const POLICY = recipe("A strict CSP", "text").replace("Content-Security-Policy:", "").trim();
const ADDITIONS = examples("docs/embedding.md", "text", "A strict CSP")[1].trim();
const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/** A host's page, on a site that has nothing of ours but mini.js. */
const test = base.extend({
  async blog({ serve, host }, use) {
    const server = await serve(join(DIST, "no-such-folder"));
    server.pages.set("/mini.js", { body: readText("lib/mini.js") });
    server.pages.set("/site.css", { body: recipe("A strict CSP", "css") });
    await use({ server, page: (html, headers) => host(html, { server, script: null, headers }) });
  },
});

function watchViolations(page) {
  const violations = [];
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) violations.push(message.text());
  });
  return violations;
}

test("the README's snippet plays a whole game, saves it, and asks for one file", async ({
  open,
  blog,
}) => {
  const page = await open(blog.page(SNIPPET));
  await expect(page.locator(".game")).toBeInViewport({ ratio: 0.99 });
  expect((await page.locator(".game").boundingBox()).height).toBeGreaterThan(500);
  await expect(page.locator(".toolbar button")).toHaveText(["Undo", "Redo", "New game"]);
  await set(page, { sound: true, faces: { 2: { text: "Egg" } } });
  await page.locator(".board-grid").click();
  await press(page, ...ARROWS, "i", "z");
  await expectGame(page, { aids: ["undo"] });
  await play(page);
  await expect(button(page, "Play again")).toBeVisible();
  const record = await stored(page);
  await page.evaluate(() => localStorage.clear());
  await reload(page);
  await expectGame(page, { record });
  expect(await heard(page, "error")).toEqual([]);
  const paths = new Set(blog.server.requests.map(({ path }) => path));
  expect([...paths]).toEqual(["/host-1.html", "/mini.js"]);
});

test("no text jumps when a recipe's script arrives", async ({ page, blog }) => {
  const recipes = ["A 404 page", "An article", "A strict CSP"].map((name) => recipe(name, "html"));
  for (const html of [SNIPPET, ...recipes]) {
    const held = new Promise((hold) => void page.route("**/mini.js", hold, { times: 1 }));
    await page.goto(blog.page(`${html}<footer>Below</footer>`), { waitUntil: "commit" });
    await page.waitForFunction(() => document.readyState !== "loading");
    await nextFrame(page);
    const before = await page.locator("footer").boundingBox();
    await (await held).continue();
    await ready(page);
    expect(await page.locator("footer").boundingBox()).toEqual(before);
  }
});

test("the 404 page takes keys with no click", async ({ open, blog }) => {
  const page = await open(blog.page(recipe("A 404 page", "html")));
  await press(page, ...ARROWS);
  expect(await read(page, "moves")).toBeGreaterThan(1);
  await expect(page.locator(".game")).toBeInViewport({ ratio: 0.99 });
});

test("under the strict CSP, the recipe breaks no rule, and the snippet still plays", async ({
  page,
  blog,
}) => {
  const violations = watchViolations(page);
  for (const html of [recipe("A strict CSP", "html"), SNIPPET]) {
    await visit(page, blog.page(html, { "content-security-policy": POLICY }));
    await play(page);
    expect((await page.locator(".game").boundingBox()).height).toBeGreaterThan(500);
    // The snippet's own `style` is refused.
    expect(violations).toHaveLength(html === SNIPPET ? 1 : 0);
  }
});

for (const path of ["", "embed/"]) {
  test(`/${path} and its coach break no rule of the strict CSP`, async ({ page, site }) => {
    const violations = watchViolations(page);
    const headers = { "content-security-policy": `${POLICY}; ${ADDITIONS}` };
    site.pages.set(`/${path}index.html`, { body: readText(`dist/${path}index.html`), headers });
    await visit(page, path);
    await expect(page.locator("main .game")).toBeInViewport({ ratio: 0.99 });
    expect((await call(page, "hint")).trained).toBe(true);
    await play(page);
    if (!path) await page.locator("#share").click();
    if (!path) await copied(page, "Copy link");
    expect(violations).toEqual([]);
  });
}

test("the iframe's recipe hears of the game's end", async ({ page, host, site, serve }) => {
  const html = recipe("An iframe", "html").replace("https://example.org/2048/", site.url);
  await page.goto(host(html, { script: null, server: await serve() }));
  await page.frameLocator("iframe").locator("[data-ready]").waitFor();
  const [frame, said] = [page.frames()[1], page.waitForEvent("console")];
  await set(frame, { size: 3 });
  await play(frame);
  expect((await said).text()).toBe(String(await read(frame, "score")));
});

test("nothing is posted to a page that frames a host, or the site", async ({
  page,
  host,
  site,
  serve,
}) => {
  const frames = [host(GAME), site.url].map((url) => `<iframe src="${url}"></iframe>`).join("");
  const listener = "<script>posted = []; onmessage = ({ data }) => posted.push(data)</script>";
  await page.goto(host(listener + frames, { script: null, server: await serve() }));
  for (const frame of page.frames().slice(1)) {
    await ready(frame);
    await play(frame);
    await frame.evaluate(() => parent.postMessage("last", "*"));
  }
  await eventually(() => page.evaluate(() => window.posted)).toEqual(["last", "last"]);
});

test("2048.html plays from a disk, and the site's page there leads to it", async ({ browser }) => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await page.getByRole("link", { name: "2048.html" }).click();
  await ready(page);
  await press(page, ...ARROWS);
  const record = () => page.locator("game-2048").evaluate((game) => game.moves && game.record);
  const before = await record();
  await page.reload();
  await ready(page);
  expect([Boolean(before), await record()]).toEqual([true, before]);
  await page.close();
});

test("mini.js refuses what it lacks, and shares its games with the site", async ({
  open,
  host,
}) => {
  const page = await open(host(GAME, { script: "mini.js" }));
  const calls = [
    "hint()",
    "review()",
    `load("${played({ seed: 1 }, 5).record}")`,
    "library.games()",
  ];
  for (const text of calls)
    expect(await page.evaluate(`game.${text}.catch(({ code }) => code)`)).toBe("not-included");
  await play(page, 5);
  const site = await open();
  await play(site, 5);
  await expectGame(page, { moves: 10 });
  expect(await library(site, "games")).toMatchObject([{ moves: 10 }]);
});

test("mini.js leaves an old format's data for the site to migrate", async ({
  open,
  host,
  context,
  site,
}) => {
  const { expected } = await useRecording(context, site, "release-3");
  const mini = await open(host(GAME, { script: "mini.js" }));
  await expectGame(mini, { moves: 0 });
  await mini.close();
  const page = await open();
  expect(await readBoard(page)).toMatchObject({ record: expected.board.record });
  expect(await library(page, "games")).toHaveLength(expected.library.games.length);
});

test("in a wide column, the game is no higher than the window", async ({ page, host }) => {
  await page.setViewportSize({ width: 1200, height: 800 });
  await visit(page, host('<div style="width: 680px"><game-2048></game-2048></div>'));
  await expect(page.locator(".game")).toBeInViewport({ ratio: 1 });
  expect((await page.locator(".game").boundingBox()).height).toBeGreaterThan(700);
});

test("a key that the game used does not reach the host, and any other does", async ({
  open,
  host,
}) => {
  const page = await open(host(GAME));
  await page.evaluate(() => {
    window.seen = [];
    for (const name of ["keydown", "keyup"])
      document.addEventListener(name, ({ key }) => window.seen.push(key));
  });
  await page.locator(".board-grid").click();
  await press(page, ..."sawdx");
  expect(await page.evaluate(() => window.seen)).toEqual(["x", "x"]);
  expect(await read(page, "moves")).toBeGreaterThan(1);
});

test("a link from a copy of the site has the address that the build was given", async ({
  page,
  site,
}) => {
  const { siteUrl } = await import("../../scripts/vite/site.js");
  const { html, tags } = siteUrl("https://example.org/2048").transformIndexHtml.handler(
    readText("dist/index.html"),
  );
  const body = html.replace(
    "</head>",
    `<link rel="${tags[0].attrs.rel}" href="${tags[0].attrs.href}">`,
  );
  site.pages.set("/index.html", { body });
  await play(await visit(page, ""));
  await page.locator("#share").click();
  expect(await copied(page, "Copy link")).toMatch(/^https:\/\/example\.org\/2048\/#game=/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const path = ([x, y], across, down) =>
    Array.from({ length: 9 }, (_, step) => [x + across * step, y + down * step]);

  test("an article scrolls until the game is tapped, and again once it is left", async ({
    open,
    blog,
  }) => {
    const page = await open(blog.page(`${recipe("An article", "html")}<p style="height: 300vh">`));
    const { touch, swipe } = await fingers(page);
    const middle = () => centre(page.locator(".board-grid"));
    async function expectScrolls() {
      await expectText(page, "Tap the board to play.");
      const [moves, from] = [await read(page, "moves"), await page.evaluate(() => scrollY)];
      for (const [at, [x, y]] of path(await middle(), 0, -10).entries())
        await touch(at ? "Move" : "Start", { x, y });
      await page.waitForFunction((from) => scrollY > from + 30, from);
      // Lifting the finger would fling the page.
      await touch("Cancel");
      await expectGame(page, { moves });
    }
    await expectScrolls();
    await page.locator(".board-grid").tap();
    await expectText(page, "Swipe to join");
    const scrolled = await page.evaluate(() => scrollY);
    for (const down of [-10, 10]) await swipe(...path(await middle(), 0, down));
    expect([await page.evaluate(() => scrollY), (await read(page, "moves")) > 0]).toEqual([
      scrolled,
      true,
    ]);
    await page.getByText("The rest of the article.").tap();
    await expectScrolls();
  });

  test("a swipe does not reach the host, and a tap does", async ({ open, host }) => {
    const page = await open(host("<game-2048></game-2048>"));
    await page.evaluate(() => {
      window.seen = [];
      for (const name of ["pointermove", "touchmove", "pointerup", "touchend"])
        document.addEventListener(name, () => window.seen.push(name));
    });
    const [{ swipe }, middle] = [await fingers(page), await centre(page.locator(".board-grid"))];
    for (const across of [-10, 10]) await swipe(...path(middle, across, 0));
    await swipe(middle);
    await eventually(() => page.evaluate(() => window.seen)).toEqual(["pointerup", "touchend"]);
    expect(await read(page, "moves")).toBeGreaterThan(0);
  });
});
