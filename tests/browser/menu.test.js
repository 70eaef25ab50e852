// The site's look: the menu and its screens, a shared link, and the site's buttons on a result.
import assert from "node:assert/strict";
import { circled } from "../../benches/games.js";
import { languages, wordsOf } from "../support/locales.js";
import {
  PHONE,
  browserTest,
  click,
  eventually,
  load,
  play,
  read,
  setAttributes,
  speaks,
  until,
} from "../support/site.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };

const stylesOf = (locator, names) =>
  locator.evaluateAll(
    (all, names) => all.map((each) => names.map((name) => getComputedStyle(each)[name]).join()),
    names,
  );

browserTest("the menu has one style, in order of use", SMALL_PHONE, async ({ open }) => {
  const page = await open();
  await click(page, "Menu");
  const items = page.locator(".menu-groups button");
  await items.first().waitFor();
  const groups = await page.locator("dialog h3").allTextContents();
  assert.deepEqual(groups, ["Play", "Learn", "Games", "Settings"]);
  assert.equal(await items.first().textContent(), "Daily game");
  const looks = await stylesOf(items, ["backgroundColor", "font", "border", "flexDirection"]);
  assert.equal(new Set(looks).size, 1);

  await click(page, "Board size");
  await click(page, "5×5");
  await until(page, () => game.rows === 5 && !document.querySelector("dialog"));
});

browserTest(
  "a small phone shows all four groups in any language",
  SMALL_PHONE,
  async ({ open }) => {
    const page = await open();
    await click(page, "Menu");
    const lastItem = page.locator(".menu-groups button").last();
    for (const locale of [...languages(), "en"]) {
      await setAttributes(page, { locale });
      await speaks(page, locale, await wordsOf(locale));
      const { y, height } = await lastItem.boundingBox();
      assert.ok(y + height <= 568, `${locale} ends at ${y + height}`);
    }
  },
);

browserTest("Settings has even lists, and prism's switch only under prism", async ({ open }) => {
  const page = await open();
  await click(page, "Settings");
  const palette = page.getByRole("combobox", { name: "Palette" });
  const numbers = page.getByRole("checkbox", { name: "Numbers on prism tiles" });
  await palette.waitFor();
  assert.equal(new Set(await stylesOf(page.locator("dialog select"), ["width"])).size, 1);
  assert.equal(await numbers.count(), 0);
  await palette.selectOption("prism");
  await numbers.waitFor();
  await palette.selectOption("classic");
  await numbers.waitFor({ state: "detached" });
});

browserTest("How to play has the board's tiles, in any look", async ({ open }) => {
  const page = await open();
  await load(page, "2 2 4 0 / 0 0 0 0");
  const tiles = page.locator("main .grid-cell").filter({ hasText: /\d/ });
  for (const look of [{}, { theme: "dark" }, { palette: "prism", numbers: "" }]) {
    await setAttributes(page, look);
    await click(page, "How to play");
    await page.getByText("Press an arrow key to slide").waitFor();
    await page.getByRole("table", { name: "Keys" }).waitFor();
    const colours = ["backgroundColor", "color"];
    assert.deepEqual(
      await stylesOf(page.locator(".merge-example b"), colours),
      await stylesOf(tiles, colours),
    );
    await click(page, "Close");
  }
});

browserTest("How to play on a phone has no keys, and a true way back", PHONE, async ({ open }) => {
  const page = await open();
  await play(page, 5);
  await click(page, "How to play");
  const text = await page.getByRole("dialog", { name: "How to play" }).innerText();
  for (const part of [/Swipe to slide/, /The game ends when/, /three minutes/])
    assert.match(text, part);
  assert.doesNotMatch(text, /arrow|WASD/i);
  await click(page, "Close");
  await click(page, "New game");
  await click(page, text.match(/the button “(.+)”/)[1]);
  await until(page, () => game.moves === 5);
});

browserTest("the ranking shows any size or kind, and leaves the board", async ({ open }) => {
  const page = await open();
  const scores = {};
  async function finish(name) {
    await play(page, Infinity);
    scores[name] = String(await read(page, "score"));
  }
  for (const [name, hash, kind] of [
    ["Daily game", "#daily", "daily"],
    ["Sprint", "#sprint", "sprint"],
    ["Challenge", `#beat=${circled({ seed: 3 }, 60).record}`, "challenge"],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await until(page, (kind) => game.kind === kind, kind);
    await finish(name);
  }
  await click(page, "3×3");
  await finish("3×3");
  await click(page, "5×5");

  const ranking = page.locator("#ranking");
  for (const [name, score] of Object.entries(scores)) {
    await click(page, "Other rankings");
    await page.getByRole("dialog").waitFor();
    await click(page, name);
    await ranking.getByText(`Top scores, ${name}`).waitFor();
    assert.deepEqual(await ranking.locator(".headline b").allTextContents(), [score]);
  }
  assert.equal(await read(page, "rows"), 5);
  await click(page, "6×6");
  await ranking.getByText("Top scores, 6×6").waitFor();
});

browserTest("a shared link opens on its result, ready to replay", async ({ open }) => {
  const { record, moves, score } = circled({ seed: 3 }, Infinity);
  assert.ok(score >= 1000);
  const page = await open(`#game=${record}`);
  await page.getByText(`Move ${moves} of ${moves} · ${score} points`).waitFor();
  assert.equal(await page.locator("dialog .primary").getAttribute("aria-label"), "Play");
  await click(page, "Play");
  await eventually(async () => Number(await page.getByRole("slider").inputValue()) < moves / 2);
  await click(page, "Share");
  await page.getByRole("button", { name: "Copy link" }).waitFor();
  assert.equal(await page.getByRole("button", { name: /Copy (rows|hex)/ }).count(), 0);
});

browserTest("no button of the site's outweighs Play again", SMALL_PHONE, async ({ open }) => {
  const page = await open();
  await play(page, Infinity);
  await page.locator("#challenge").waitFor();
  const main = page.getByRole("button", { name: "Play again" });
  const others = page.locator("button[slot=game-over]");
  const [mainFill] = await stylesOf(main, ["backgroundColor"]);
  const { width } = await main.boundingBox();
  assert.equal(await others.count(), 3);
  assert.ok(!(await stylesOf(others, ["backgroundColor"])).includes(mainFill));
  for (const other of await others.all()) assert.ok((await other.boundingBox()).width < width);
});
