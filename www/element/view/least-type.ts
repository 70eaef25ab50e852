import { div } from "./nodes.js";

/** Tells CSS a browser's minimum font size, so that a number which it would stretch is shortened. */
export function followLeastType(grid: HTMLElement): void {
  const probe = div("");
  probe.style.fontSize = "1px";
  grid.after(probe);
  grid.style.setProperty("--least-type", getComputedStyle(probe).fontSize);
  probe.remove();
}
