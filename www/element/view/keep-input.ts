// Keeps the keys and swipes that the game has used from its host's listeners.
import type { Host } from "../attributes.js";

/** A press still reaches the host, and so does a whole tap, since its menus may close on those. */
export function keepSwipes(host: Host, board: HTMLElement, signal: AbortSignal): void {
  let [isOurs, hasMoved] = [false, false];
  const press = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const scrolls =
      host.input === "tap" && event.pointerType === "touch" && !host.matches(":focus-within");
    isOurs = event.composedPath().includes(board) && !host.readonly && !scrolls;
    hasMoved = false;
  };
  host.ownerDocument.addEventListener("pointerdown", press, { capture: true, signal });
  board.onpointermove = ({ buttons }) => void (hasMoved = isOurs && buttons > 0);
  for (const name of ["pointermove", "touchmove", "pointerup", "touchend"])
    board.addEventListener(name, (event) => hasMoved && event.stopPropagation());
  // Chrome drops a tap that comes soon after a swipe which it took for a fling.
  const keepFromFling = (event: TouchEvent): void => {
    // A result that is taller than the screen must scroll.
    if (host.hasAttribute("data-game-over")) return;
    if (isOurs && event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  board.addEventListener("touchmove", keepFromFling, { passive: false });
}

/** Call it after Rust listens to the root, and stops each press that it uses. The release goes too. */
export function keepKeys(root: EventTarget, signal: AbortSignal): void {
  const used: Record<string, boolean> = {};
  const follow = (event: Event): void => {
    const { type, code, cancelBubble } = event as KeyboardEvent;
    if (type === "keydown") used[code] = cancelBubble;
    else if (used[code]) event.stopPropagation();
  };
  for (const name of ["keydown", "keyup"]) root.addEventListener(name, follow, { signal });
}
