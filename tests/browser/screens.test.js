// Every screen at every size: no control is cut off or covered, and a finger can hit each.
import assert from "node:assert/strict";
import { circled } from "../../benches/games.js";
import { backupOf } from "../support/backups.js";
import {
  WIN_AND_LOSE,
  browserTest,
  click,
  library,
  load,
  play,
  settled,
  until,
} from "../support/site.js";

const SIZES = [
  [320, 568],
  [390, 664],
  [390, 720],
  [844, 390],
  [768, 1024],
  [1366, 768],
];

/** Runs in the page. */
function findFaults() {
  const faults = [];
  const panel = [...document.querySelectorAll("dialog[open]")].at(-1);
  const CONTROLS = "button, select, textarea, input";
  const controls = panel
    ? [...panel.querySelectorAll(CONTROLS)]
    : [
        ...game.shadowRoot.querySelectorAll(`${CONTROLS}, slot`),
        ...document.querySelectorAll("aside button"),
      ].flatMap((each) => each.assignedElements?.() ?? each);
  const isPhone = Math.min(innerWidth, innerHeight) < 500;
  const isWhole = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;

  const shown = controls.filter((each) => each.checkVisibility({ visibilityProperty: true }));
  if (shown.length === 0) faults.push("no controls");
  for (const control of shown) {
    const name = control.ariaLabel ?? control.textContent.trim();
    // A switch is pressed anywhere on its row.
    const target = control.matches("[type=checkbox]") ? control.closest("label") : control;
    // A board and its main buttons must be in view as they are. A list may scroll.
    const mayScroll = control.closest("aside, .details, dialog:not(.large)");
    if (mayScroll) target.scrollIntoView({ block: "center" });
    const box = target.getBoundingClientRect();
    if (!isWhole(box)) faults.push(`${name} is off the screen`);
    if (control.matches("button") && control.scrollWidth > control.clientWidth + 1)
      faults.push(`${name} has its words cut off`);
    const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
    // prettier-ignore
    const points = [[x, box.top + 3], [x, box.bottom - 3], [box.left + 3, y], [box.right - 3, y]];
    if (!points.every((point) => target.contains(target.getRootNode().elementFromPoint(...point))))
      faults.push(`${name} is covered`);
    // The squares are as large as the board's size lets them be.
    if (isPhone && !control.closest(".squares") && Math.min(box.width, box.height) < 43.5)
      faults.push(`${name} is ${Math.round(box.width)}×${Math.round(box.height)}`);
  }
  for (const each of document.querySelectorAll("aside, .details, .panel-body")) each.scrollTop = 0;
  const board = panel?.querySelector("game-2048") ?? game.shadowRoot.querySelector(".board-grid");
  const frame = board.getBoundingClientRect();
  if (!isWhole(frame)) faults.push("the board is off the screen");
  if (Math.abs(frame.width - frame.height) > 2) faults.push("the board is not square");
  if (innerHeight < 500 && !panel && frame.height < innerHeight - 24)
    faults.push("the board does not fill the height");
  return faults;
}

browserTest(
  "no control is cut off, covered or too small on any screen",
  { reducedMotion: "reduce" },
  async ({ open }) => {
    const page = await open();
    const faults = [];
    async function check(screen) {
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        if (width === 1366) await page.locator("#ranking h2").first().waitFor();
        for (const fault of await page.evaluate(findFaults))
          faults.push(`${screen}, ${width}×${height}: ${fault}`);
      }
    }
    async function checkPanel(name, text) {
      await click(page, name);
      await page.locator("dialog").getByText(text).first().waitFor();
      await check(name);
      await click(page, "Close");
    }

    await library(page, "import", backupOf(7));
    await play(page, 9);
    await click(page, "New game");
    await page.getByRole("button", { name: "Take back" }).waitFor();
    await check("Take back");
    await play(page, 1);
    await click(page, "Undo");
    await page.getByRole("button", { name: "Redo" }).waitFor();
    await check("Redo");

    await page.evaluate(() => game.newGame());
    await play(page, 40);
    for (const [name, text] of [
      ["Menu", "Learn"],
      ["Your games", "Finished"],
      ["Ranking", "Statistics"],
      ["How to play", "Keys"],
      ["Watch the coach play", "sets no best score"],
      ["Review this game", "Costliest moves"],
      ["Replay", "Move 0"],
      ["Share", "Copy link"],
      ["Set up a position", "Tap to"],
      ["Hints for another game", "Playing somewhere else?"],
      ["Settings", "Theme"],
      ["Your data", "Save a backup"],
    ])
      await checkPanel(name, text);
    await load(page, "2 2 0 0 / 0 0 0 0 / 0 4 0 0 / 0 0 0 8");
    await checkPanel("Hints for another game", "New tile 4");

    for (const [screen, position] of [
      ["the win", "1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0"],
      ["the result", WIN_AND_LOSE],
    ]) {
      await load(page, position);
      await page.evaluate(() => game.move("left"));
      await until(page, () => game.won);
      await page.getByRole("button", { name: /^(Keep going|Play again)$/ }).waitFor();
      await settled(page);
      await check(screen);
    }

    await page.evaluate(() => (location.hash = "sprint"));
    await until(page, () => game.rules.timeLimit);
    await check("a sprint");
    const { record } = circled({ seed: 3 }, Infinity);
    await page.evaluate((record) => (location.hash = `beat=${record}`), record);
    await page.locator(".friends-score").waitFor();
    await check("a challenge");
    await play(page, Infinity);
    await page.locator("#challenge").waitFor();
    await settled(page);
    await check("a challenge's result");
    await checkPanel("Send your score back", "Friend");

    await click(page, "Review this game");
    await page.locator("dialog .primary[aria-disabled=false]").waitFor();
    await check("a review with mistakes");
    await click(page, "Find the better move");
    await page
      .locator(".practising .direction-buttons button[aria-disabled=false]")
      .first()
      .waitFor();
    await check("a question");
    await page
      .locator(".practising .direction-buttons button[aria-disabled=false]")
      .first()
      .click();
    await page.locator(".practising [data-grade]").waitFor();
    await check("an answer");
    await checkPanel("Watch both moves", "one way that it can go");
    assert.deepEqual(faults, []);
  },
);
