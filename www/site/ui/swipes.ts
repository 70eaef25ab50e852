import type { Direction } from "game-2048-element/lazy";
import { keepTapsAfterSwipes } from "./pointer-guards.js";

/** Longer than the game's own, since a tap on these boards means something too. */
const LEAST_TRAVEL_PX = 24;

function directionOf(start: PointerEvent, end: PointerEvent): Direction | undefined {
  const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
  if (Math.max(Math.abs(across), Math.abs(down)) < LEAST_TRAVEL_PX) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** Hears swipes that start on a read-only board or on the buttons over it, until `signal` aborts. */
export function listenForSwipes(
  area: HTMLElement,
  onSwipe: (direction: Direction) => void,
  signal: AbortSignal,
): void {
  let start: PointerEvent | undefined;
  let swiped: Direction | undefined;

  function onPress(event: PointerEvent): void {
    const startsSwipe =
      event.isPrimary && event.button === 0 && event.composedPath().includes(area);
    [start, swiped] = [startsSwipe ? event : undefined, undefined];
  }

  function onRelease(event: PointerEvent): void {
    swiped = start?.pointerId === event.pointerId ? directionOf(start, event) : undefined;
    start = undefined;
    if (swiped) onSwipe(swiped);
  }

  /** The end of a drag presses no button. A key's click has no count. */
  function onClick(event: MouseEvent): void {
    if (swiped && event.detail > 0) event.stopPropagation();
  }

  addEventListener("pointerdown", onPress, { signal });
  addEventListener("pointerup", onRelease, { signal });
  area.addEventListener("click", onClick, { capture: true, signal });
  keepTapsAfterSwipes(area, signal);
}
