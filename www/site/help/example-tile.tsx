import type { VNode } from "preact";
import { game } from "../game.js";

/** Asks the board, so that the colours follow its palette and theme. */
function coloursOf(value: number): { background: string; color: string } {
  const probe = Object.assign(document.createElement("div"), {
    className: `rank-${game.tiles.indexOf(value) + 1}`,
  });
  game.shadowRoot?.querySelector(".root")?.append(probe);
  const { backgroundColor, color } = getComputedStyle(probe);
  probe.remove();
  return { background: backgroundColor, color };
}

export function ExampleTile({ value }: { value: number }): VNode {
  return <b style={coloursOf(value)}>{value}</b>;
}
