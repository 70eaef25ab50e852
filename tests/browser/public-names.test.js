// The running element against ../public-names.js.
import { ELEMENT } from "../public-names.js";
import { expect, test } from "../support/fixtures.js";
import { TIDY, WIN_AND_LOSE, call, heard, load, play, press, read, set } from "../support/game.js";
import { verdictsIn } from "../support/game.js";
import { assertExactly, assertIncludes } from "../support/names.js";
import { refuseWrites } from "../support/storage.js";

const SLOTTED = ELEMENT.slots.map((name) => `<button slot="${name}">${name}</button>`);
const HOST = `<game-2048 timer direction-buttons>${SLOTTED.join("")}</game-2048>`;

/** Steps that take the game through every state that shows or sends something. */
const everyState = (page) => [
  () => load(page, TIDY),
  () => call(page, "hint"),
  async () => {
    await page.locator(".compareMoves").click();
    await page.locator(".for-compared").waitFor();
  },
  async () => {
    await set(page, { warn: true });
    await load(page, TIDY);
    await verdictsIn(page);
    await page.locator(".board-grid").press("ArrowUp");
    await page.locator(".for-warning").waitFor();
  },
  () => set(page, { warn: false }),
  () => load(page, "1024 1024 0 / 2 0 0 / 4 0 0 / 0 0 8"),
  () => call(page, "hint"),
  () => page.locator(".board-grid").press("1"),
  () => press(page, "Shift+ArrowRight"),
  () => press(page, "ArrowLeft"),
  () => call(page, "undo"),
  () => load(page, WIN_AND_LOSE),
  () => call(page, "move", "left"),
  () => call(page, "newGame", { size: 4, timeLimit: 60 }),
  () => page.locator(".board-grid").press("0"),
  () => call(page, "newGame", { size: 4 }),
  () => page.evaluate(() => game.newGame({ challenge: game.record })),
  () => play(page, 3),
  () => set(page, { palette: "prism" }),
  () => page.evaluate(refuseWrites),
  () => play(page, 3),
  () => page.locator(".toast").waitFor(),
];

test("the element has its parts, slots, hooks, events and labels", async ({ open, host }) => {
  const page = await open(host(HOST));
  const { parts, slots, shadowHooks, hostHooks, events, labels, labelsWithPlaceholders } = ELEMENT;
  const templates = Object.entries(labelsWithPlaceholders);
  assertIncludes(Object.keys(await read(page, "labels")), [
    ...labels,
    ...Object.keys(labelsWithPlaceholders),
  ]);
  assertExactly(await page.evaluate(() => Object.keys(game.library)), ELEMENT.libraryCalls);

  // Whatever shows, however briefly, leaves its names and its words here.
  const seen = await page.evaluateHandle(({ shadowHooks, hostHooks }) => {
    const [names, texts] = [new Set(), new Set()];
    const root = game.shadowRoot;
    function look() {
      for (const { part } of root.querySelectorAll("[part]"))
        part.forEach((name) => names.add(name));
      for (const child of game.children) if (child.checkVisibility()) names.add(child.slot);
      for (const hook of shadowHooks) if (root.querySelector(hook)) names.add(hook);
      for (const hook of hostHooks) if (game.matches(hook)) names.add(hook);
      for (const { ariaLabel } of root.querySelectorAll("[aria-label]")) texts.add(ariaLabel);
      texts.add(root.textContent);
    }
    const everything = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(look).observe(root, everything);
    return { names, texts };
  }, ELEMENT);
  const marked = templates.map(([name, numbers]) => [name, `<${name} ${numbers}>`]);
  await set(page, { labels: Object.fromEntries(marked) });
  for (const step of everyState(page)) await step();

  const [names, text] = await seen.evaluate(({ names, texts }) => [[...names], [...texts].join()]);
  assertIncludes(names, [...parts, ...slots, ...shadowHooks, ...hostHooks]);
  assertExactly(await page.evaluate(() => Object.getOwnPropertyNames(game)), []);
  for (const [name, fields] of Object.entries(events)) {
    const [detail = {}] = await heard(page, name.replace("game-", ""));
    expect(Object.keys(detail), name).toEqual(expect.arrayContaining(fields));
  }
  // Two of them are given words, and the rest numbers.
  const value = (name) => (["sprintRule", "saidPhrase"].includes(name) ? "[^{]+" : "[\\d,]+");
  const isFilled = ([name, numbers]) =>
    new RegExp(`<${name} ${numbers.replace(/\{\d\}/g, value(name))}>`).test(text);
  expect(templates.filter((template) => !isFilled(template))).toEqual([]);
  expect(text).not.toMatch(/\{\d\}/);
});

test("each custom property styles something", async ({ open, host }) => {
  const page = await open(host(HOST));
  await load(page, JSON.stringify(Array.from({ length: 25 }, (_, at) => (at < 17 ? 2 << at : 0))));
  const others = { radius: "13.5px", font: "Marker", "font-size": "23px" };
  const values = Object.fromEntries([
    ...ELEMENT.colourProperties.map((name, at) => [name, `rgb(1, 2, ${at})`]),
    ...ELEMENT.otherProperties.map((name) => [name, others[name]]),
  ]);
  const used = await page.evaluate(async (values) => {
    for (const [name, value] of Object.entries(values))
      game.style.setProperty(`--game-2048-${name}`, value);
    await Promise.allSettled(game.shadowRoot.getAnimations().map((each) => each.finished));
    const names = ["backgroundColor", "color", "borderRadius", "fontFamily", "fontSize"];
    const computed = [...game.shadowRoot.querySelectorAll("*")].flatMap((element) =>
      names.map((name) => getComputedStyle(element)[name]),
    );
    return Object.keys(values).filter((name) => computed.includes(values[name]));
  }, values);
  assertIncludes(used, Object.keys(values));
});
