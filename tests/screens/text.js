// Whether any text is cut or overlaps other text.
import { PHONE, PHONE_ON_SIDE, SMALL_PHONE, resize } from "./window.js";
import { speak } from "./words.js";

/** It leaves the page in English. */
export async function findTextFaults(page, tags) {
  const faults = [];
  for (const size of [SMALL_PHONE, PHONE, PHONE_ON_SIDE]) {
    await resize(page, size);
    for (const tag of tags) {
      await speak(page, tag);
      const found = await page.evaluate(`[(${findOverflows})(), (${findCutsAndOverlaps})()]`);
      faults.push(...found.flat().map((fault) => `${size.join("×")}, ${tag}: ${fault}`));
    }
  }
  await speak(page, "en");
  return faults;
}

/** Runs in the page: whatever holds text that is wider than itself, is cut short or leaves the screen. */
function findOverflows() {
  const panel = [...document.querySelectorAll("dialog")].at(-1);
  const all = panel
    ? panel.querySelectorAll("*")
    : [...game.shadowRoot.querySelectorAll("*"), ...game.querySelectorAll("*")];
  const isShown = (each) =>
    each.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    each.clientWidth > 1 &&
    /[\p{L}\d]/u.test(each.textContent) &&
    !each.closest(".announcer, .urgent, .visually-hidden, select");
  function overflows(each) {
    const { left, right } = each.getBoundingClientRect();
    const isClipped = getComputedStyle(each).overflowY === "hidden" && each !== panel;
    const hasOwnText = [...each.childNodes].some((node) => node instanceof Text);
    return (
      left < -1 ||
      right > innerWidth + 1 ||
      ((hasOwnText || each.matches("button, .panel-body")) &&
        each.scrollWidth > each.clientWidth + 1) ||
      (isClipped && each.scrollHeight > each.clientHeight + 4)
    );
  }
  return [...all]
    .filter((each) => isShown(each) && overflows(each))
    .map((each) => `${each.textContent.trim().slice(0, 40)} overflows`);
}

/** Runs in the page: each line of text that its surroundings cut, or that lies on another. */
function findCutsAndOverlaps() {
  const UNSEEN = ".announcer, .visually-hidden, select, textarea, style, .grid-cell";
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode.host;
  const faults = [];

  /** The lines of a text node. A font's box is taller than its letters, so each is trimmed. */
  function linesOf(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1)
      .map(({ left, right, top, bottom, height }) => ({
        node,
        text: node.data.trim().slice(0, 30),
        left: left + 1,
        right: right - 1,
        top: top + height / 4,
        bottom: bottom - height / 4,
      }));
  }

  /** Gives what shows of a line. Scrolling may hide some, and anything else that does is a fault. */
  function shownPart(line) {
    let isCut = false;
    let scrolls = false;
    for (let each = parentOf(line.node); each; each = parentOf(each)) {
      const { overflowX, overflowY, clipPath, position } = getComputedStyle(each);
      if (clipPath === "inset(50%)") return [];
      // What sticks has a background, and the rest scrolls beneath it.
      if (position === "sticky") line.layer = each;
      const isEdge = each.matches("button, .card, html");
      if (!isEdge && overflowX === "visible" && overflowY === "visible") continue;
      const box = each.getBoundingClientRect();
      isCut ||= line.left < box.left || line.right > box.right;
      scrolls ||= overflowY === "auto";
      isCut ||= !scrolls && (line.top < box.top || line.bottom > box.bottom);
      line.top = Math.max(line.top, box.top);
      line.bottom = Math.min(line.bottom, box.bottom);
      if (each.matches("dialog")) break;
    }
    if (isCut) faults.push(`${line.text} is cut`);
    return line.top < line.bottom ? [line] : [];
  }

  function linesIn(node) {
    if (node instanceof Text) {
      const parent = node.parentElement;
      const isShown =
        node.data.trim() &&
        parent?.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !parent.matches("details:not([open])");
      return isShown ? linesOf(node).flatMap(shownPart) : [];
    }
    if (node.matches?.(UNSEEN)) return [];
    return [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(linesIn);
  }

  const lines = linesIn([...document.querySelectorAll("dialog")].at(-1) ?? game);
  const overlap = (one, other) =>
    one.node !== other.node &&
    one.layer === other.layer &&
    Math.max(one.left, other.left) < Math.min(one.right, other.right) &&
    Math.max(one.top, other.top) < Math.min(one.bottom, other.bottom);
  lines.forEach((line, at) => {
    for (const other of lines.slice(at + 1))
      if (overlap(line, other)) faults.push(`${line.text} overlaps ${other.text}`);
  });
  return faults;
}
