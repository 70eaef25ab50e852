// Whether a screen fits: at each size, and with large text.
import { read, set } from "../support/game.js";
import { DESKTOP, PHONE, PHONE_ON_SIDE, SMALL_PHONE, resize } from "./window.js";

/** What two phones leave beside their browser's bars. */
const SHORT_PHONES = [
  [320, 454],
  [360, 512],
];
/** A phone and a laptop, at 200% zoom. */
const ZOOMED = [
  [195, 360],
  [683, 384],
];
const SIZES = [SMALL_PHONE, PHONE, PHONE_ON_SIDE, [390, 664], [844, 390], [768, 1024], [1366, 768]];

export async function findSizeFaults(page) {
  const faults = [];
  const hasButtons = await read(page, "directionButtons");
  for (const size of [...SIZES, ...SHORT_PHONES, ...ZOOMED]) {
    await resize(page, size);
    for (const directionButtons of SIZES.includes(size)
      ? [hasButtons]
      : [!hasButtons, hasButtons]) {
      await set(page, { directionButtons });
      const found = await page.evaluate(findControlFaults, ZOOMED.includes(size));
      const where = size.join("×") + (directionButtons ? " with direction buttons" : "");
      faults.push(...found.map((fault) => `${where}: ${fault}`));
    }
  }
  return faults;
}

export async function findLargeTextFaults(page) {
  const faults = [];
  for (const size of [DESKTOP, SMALL_PHONE]) {
    await resize(page, size);
    for (const part of await page.evaluate(findLargeTextSpills))
      faults.push(`${size.join("×")}: ${part} spills with 200% text`);
  }
  return faults;
}

/** Runs in the page: each control or score that is cut off, covered or too small for a finger. */
function findControlFaults(isZoomed) {
  const faults = [];
  const panel = [...document.querySelectorAll("dialog[open]")].at(-1);
  const CONTROLS = "button, select, textarea, input";
  const controls = panel
    ? [...panel.querySelectorAll(CONTROLS)]
    : [
        ...game.shadowRoot.querySelectorAll(`${CONTROLS}, slot, .tally`),
        ...document.querySelectorAll("aside button"),
      ].flatMap((each) => each.assignedElements?.() ?? each);
  // Zoom makes a CSS pixel twice as large.
  const least = isZoomed ? 22 : 44;
  const isPhone = Math.min(innerWidth, innerHeight) < 500;
  const isWhole = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;

  const shown = controls.filter((each) => each.checkVisibility({ visibilityProperty: true }));
  if (shown.length === 0) faults.push("no controls");
  if (shown.filter((each) => each.matches("dialog .primary")).length > 1)
    faults.push("more than one primary action");
  for (const control of shown) {
    const name = control.ariaLabel ?? control.textContent.trim();
    // A switch is pressed anywhere on its row.
    const target = control.matches("[type=checkbox]") ? control.closest("label") : control;
    // A board and its main buttons must be in view as they are. A list may scroll, and
    // so may any panel or card that is zoomed.
    const mayScroll =
      control.closest(
        isZoomed ? "aside, dialog, .details" : "aside, .details, dialog:not(.large)",
      ) ??
      (isZoomed && control.matches(".card *, [slot=win], [slot=game-over]"));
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
    if (
      isPhone &&
      !control.closest(".squares, .tally") &&
      Math.min(box.width, box.height) < least - 0.5
    )
      faults.push(`${name} is ${Math.round(box.width)}×${Math.round(box.height)}`);
  }
  for (const each of document.querySelectorAll("aside, .details, .panel-body")) each.scrollTop = 0;
  const board = panel?.querySelector("game-2048") ?? game.shadowRoot.querySelector(".board-grid");
  const frame = board.getBoundingClientRect();
  if (!isWhole(frame)) faults.push("the board is off the screen");
  if (game.rows !== game.columns) return faults;
  if (Math.abs(frame.width - frame.height) > 2) faults.push("the board is not square");
  if (innerHeight < 500 && innerWidth > innerHeight && !panel && frame.height < innerHeight - 24)
    faults.push("the board does not fill the height");
  return faults;
}

/** Runs in the page: each part that would scroll sideways if the text were twice as large. */
function findLargeTextSpills() {
  const { style } = document.documentElement;
  style.fontSize = "200%";
  const PARTS = "html, dialog, .panel-body, .details, aside, .toolbar, .header";
  const roots = [
    document,
    ...[...document.querySelectorAll("game-2048")].map((each) => each.shadowRoot),
  ];
  const spills = roots
    .flatMap((root) => [...root.querySelectorAll(PARTS)])
    .filter((each) => each.scrollWidth > each.clientWidth + 6)
    .map((each) => each.className || each.tagName);
  style.fontSize = "";
  return spills;
}
