import { colouredTiles } from "../tiles.js";
import type { Captions } from "./captions.js";
import { div, setAttributes } from "./nodes.js";

/** The prism palette's colours, in order. */
export function fillLegend(element: HTMLElement, captions: Captions): void {
  const chips = colouredTiles().map((value, at) => {
    const text = captions.text((labels) => {
      if (value < 1024) return String(value);
      const short = labels.text("thousands", String(value / 1024));
      // A tile's short form has a capital.
      return labels.given.thousands ? short : short.toUpperCase();
    });
    return div(`chip rank-${at + 1}`, text);
  });
  element.append(...chips);
  captions.add((labels) =>
    setAttributes(element, { role: "img", "aria-label": labels.text("legend") }),
  );
}
