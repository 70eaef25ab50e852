import type { Captions } from "./captions.js";
import { div, setAttributes } from "./nodes.js";

/** Up to 131072, the largest tile of a 4×4 board. */
const RANKS = 17;

/** The prism palette's colours, in order. */
export function fillLegend(element: HTMLElement, captions: Captions): void {
  const chips = Array.from({ length: RANKS }, (_, at) => {
    const value = 2 << at;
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
