import { setAttributes } from "./nodes.js";

// Those that only a later part shows are in its own file, so that the first tile does not wait for them.
export const BACK = "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 010 11H11";
export const PLUS = "M12 5v14M5 12h14";
export const CROSS = "M6 6l12 12M18 6L6 18";

export function icon(outline: string): Element {
  const make = (tag: string): Element =>
    document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = setAttributes(make("svg"), { viewBox: "0 0 24 24", "aria-hidden": "true" });
  svg.append(setAttributes(make("path"), { d: outline }));
  return svg;
}
