import type { MakeButton } from "./buttons.js";

/** It points up, and CSS turns it. */
export const ARROW = "M12 19V5M6 11l6-6 6 6";

export function fillDirectionPad(pad: HTMLElement, button: MakeButton): void {
  for (const direction of ["left", "up", "down", "right"] as const)
    pad.append(button(direction, { icon: ARROW }));
}
