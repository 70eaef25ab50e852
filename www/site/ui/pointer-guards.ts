// Taps and clicks that would otherwise land on the wrong thing, or on nothing.
import { topPanelId } from "./panel-stack.js";

/** How far apart the two taps of a double tap may land. */
const DOUBLE_TAP_PX = 24;
export const DOUBLE_TAP_MS = 400;

/** When a click opens or closes a panel, or turns its page, the second of its pair must not press what is there now. */
export function guardAgainstDoubleClicks(): void {
  let first = { panel: topPanelId(), turnsPage: false, time: -Infinity, x: 0, y: 0 };
  let isTouch = false;
  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);

  function isStray({ detail, timeStamp: time, clientX: x, clientY: y }: MouseEvent): boolean {
    const isNear = Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PX;
    // Safari does not count taps.
    const isSecond = detail > 1 || (isTouch && isNear && time - first.time < DOUBLE_TAP_MS);
    return isSecond && (first.turnsPage || topPanelId() !== first.panel);
  }

  function onClick(event: MouseEvent): void {
    const { detail, timeStamp: time, clientX: x, clientY: y } = event;
    // A key's click has no count.
    if (detail === 0) return;
    if (isStray(event)) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    const turnsPage = (event.target as Element).closest("[data-turns-page]") !== null;
    first = { panel: topPanelId(), turnsPage, time, x, y };
  }
  // The press would focus a field, and bring up a phone's keyboard.
  addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), true);
  addEventListener("click", onClick, true);
}

/** Chrome drops a tap that comes soon after a swipe which it took for a fling. */
export function keepTapsAfterSwipes(area: HTMLElement, signal?: AbortSignal): void {
  function onTouchMove(event: TouchEvent): void {
    // One finger must still pan a page that has been zoomed.
    const isZoomed = (visualViewport?.scale ?? 1) > 1;
    // And scroll a result that is taller than the screen.
    if (isZoomed || area.querySelector("[data-game-over]")) return;
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  }
  area.addEventListener("touchmove", onTouchMove, { passive: false, signal });
}
