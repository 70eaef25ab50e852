// The running element against ../public-names.js.
import assert from "node:assert/strict";
import { ELEMENT } from "../public-names.js";
import { assertExactly, assertIncludes } from "../support/names.js";
import {
  WIN_AND_LOSE,
  browserTest,
  hostPage,
  load,
  read,
  setAttributes,
  verdictsIn,
} from "../support/site.js";

const UP_OPENS_CORNER = "0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128";
const HOST = `SCRIPT<game-2048 timer direction-buttons>
  ${ELEMENT.slots.map((name) => `<button slot="${name}">${name}</button>`).join("")}</game-2048>`;

/** Takes the game through every state that shows something, and calls `look` in each. */
async function visitEveryState(page, look) {
  const steps = [
    async () => {
      await load(page, "0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128");
      await page.evaluate(() => game.hint());
      await page.getByRole("button", { name: "Compare moves" }).click();
      await page.locator(".for-compared").waitFor();
    },
    () => load(page, UP_OPENS_CORNER),
    () => page.evaluate(() => game.hint()),
    () =>
      page
        .locator(".compareMoves")
        .click()
        .then(() => page.locator(".for-compared").waitFor()),
    () => load(page, "1024 1024 0 / 2 0 0 / 4 0 0 / 0 0 8"),
    () => page.evaluate(() => game.hint()),
    () => page.locator(".board-grid").press("1"),
    () => page.keyboard.press("Shift+ArrowRight"),
    () => page.keyboard.press("ArrowLeft"),
    () => page.evaluate(() => game.undo()),
    () => load(page, WIN_AND_LOSE),
    () => page.evaluate(() => game.move("left")),
    () => page.evaluate(() => game.newGame({ size: 4, timeLimit: 60 })),
    () => page.locator(".board-grid").press("0"),
    () => page.evaluate(() => game.newGame({ size: 4 })),
    () => page.evaluate(() => game.newGame({ challenge: game.record })),
    () => page.evaluate(() => ["left", "down", "right"].forEach((way) => game.move(way))),
    () => setAttributes(page, { palette: "prism" }),
    () =>
      page.evaluate(() => {
        Storage.prototype.setItem = () => JSON.parse("");
        game.newGame();
        ["left", "down", "right"].forEach((direction) => game.move(direction));
      }),
  ];
  const seen = [];
  for (const step of steps) {
    await step();
    seen.push(...(await look()));
  }
  return seen;
}

browserTest("the element has its parts, slots and hooks", async ({ open }) => {
  const page = await open(hostPage(HOST));
  const seen = await visitEveryState(page, () =>
    page.evaluate(
      ({ shadowHooks, hostHooks }) => [
        ...[...game.shadowRoot.querySelectorAll("[part]")].flatMap(({ part }) => [...part]),
        ...[...game.children].filter((child) => child.checkVisibility()).map(({ slot }) => slot),
        ...shadowHooks.filter((selector) => game.shadowRoot.querySelector(selector)),
        ...hostHooks.filter((selector) => game.matches(selector)),
      ],
      ELEMENT,
    ),
  );
  const { parts, slots, shadowHooks, hostHooks } = ELEMENT;
  assertIncludes(seen, [...parts, ...slots, ...shadowHooks, ...hostHooks]);
  assertExactly(await page.evaluate(() => Object.getOwnPropertyNames(game)), []);
});

browserTest("its events reach the window with their details", async ({ open }) => {
  const page = await open(hostPage(HOST));
  await page.evaluate((names) => {
    window.details = {};
    for (const name of names)
      addEventListener(name, ({ detail }) => (window.details[name] = Object.keys(detail)));
  }, Object.keys(ELEMENT.events));
  await setAttributes(page, { warn: "" });
  await load(page, UP_OPENS_CORNER);
  await verdictsIn(page);
  await page.locator(".board-grid").press("ArrowUp");
  await page.locator(".for-warning").waitFor();
  await load(page, WIN_AND_LOSE);
  await page.evaluate(() => game.move("left"));
  await setAttributes(page, { size: "1" });
  const details = await page.evaluate(() => window.details);
  assertIncludes(Object.keys(details), Object.keys(ELEMENT.events));
  for (const [name, fields] of Object.entries(ELEMENT.events))
    assertIncludes(details[name], fields);
});

browserTest("its library has the listed calls", async ({ open }) => {
  const page = await open(hostPage(HOST));
  const calls = await page.evaluate(() =>
    Object.keys(game.library).filter((name) => typeof game.library[name] === "function"),
  );
  assertExactly(calls, ELEMENT.libraryCalls);
});

browserTest("its labels are there, and a host's placeholders are filled", async ({ open }) => {
  const page = await open(hostPage(HOST));
  const templates = Object.entries(ELEMENT.labelsWithPlaceholders);
  const names = templates.map(([name]) => name);
  assertIncludes(Object.keys(await read(page, "labels")), [...ELEMENT.labels, ...names]);
  await page.evaluate(
    (labels) => {
      window.texts = [];
      new MutationObserver(() => {
        const labelled = [...game.shadowRoot.querySelectorAll("[aria-label]")];
        window.texts.push(game.shadowRoot.textContent, ...labelled.map((each) => each.ariaLabel));
      }).observe(game.shadowRoot, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
      game.labels = labels;
    },
    Object.fromEntries(templates.map(([name, numbers]) => [name, `<${name} ${numbers}>`])),
  );
  const texts = await visitEveryState(page, () => page.evaluate(() => window.texts.splice(0)));
  // These two are given words, and the rest numbers.
  const value = (name) => (["sprintRule", "saidPhrase"].includes(name) ? "[^{]+" : "[\\d,]+");
  const isFilled = ([name, numbers]) =>
    new RegExp(`<${name} ${numbers.replace(/\{\d\}/g, value(name))}>`).test(texts.join());
  assertIncludes(
    templates.filter(isFilled).map(([name]) => name),
    names,
  );
  assert.doesNotMatch(texts.join(), /\{\d\}/);
});

browserTest("each custom property styles something", async ({ open }) => {
  const page = await open(hostPage(HOST));
  const tiles = Array.from({ length: 25 }, (_, at) => (at < 17 ? 2 << at : 0));
  await load(page, JSON.stringify(tiles));
  const others = { radius: "13.5px", font: "Marker", "font-size": "23px" };
  const values = {
    ...Object.fromEntries(ELEMENT.colourProperties.map((name, at) => [name, `rgb(1, 2, ${at})`])),
    ...Object.fromEntries(ELEMENT.otherProperties.map((name) => [name, others[name]])),
  };
  const used = await page.evaluate(async (values) => {
    for (const [name, value] of Object.entries(values))
      game.style.setProperty(`--game-2048-${name}`, value);
    await Promise.allSettled(game.shadowRoot.getAnimations().map((each) => each.finished));
    const computed = [...game.shadowRoot.querySelectorAll("*")]
      .map((element) => getComputedStyle(element))
      .flatMap((style) => [
        style.backgroundColor,
        style.color,
        style.borderRadius,
        style.fontFamily,
        style.fontSize,
      ]);
    return Object.keys(values).filter((name) => computed.includes(values[name]));
  }, values);
  assertIncludes(used, Object.keys(values));
});
