import { setAttributes } from "./nodes.js";

const OUTLINES = {
  /** Pointing up. CSS turns it. */
  arrow: "M12 19V5M6 11l6-6 6 6",
  bulb: "M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z",
  play: "M8 5v14l11-7z",
  back: "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 010 11H11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  percent:
    "M19 5L5 19M7 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5M17 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  pause: "M8 5v14M16 5v14",
  cross: "M6 6l12 12M18 6L6 18",
};

export type IconName = keyof typeof OUTLINES;

export function icon(name: IconName): Element {
  const make = (tag: string): Element =>
    document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = setAttributes(make("svg"), { viewBox: "0 0 24 24", "aria-hidden": "true" });
  svg.append(setAttributes(make("path"), { d: OUTLINES[name] }));
  return svg;
}
