import { game } from "../game.js";

const PAUSE_MS = 400;

/** Calls `listener` whenever play pauses, so that a key press pays for a timer and no more. */
export function onPause(listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const wait = (): void => {
    clearTimeout(timer);
    timer = setTimeout(listener, PAUSE_MS);
  };
  game.addEventListener("game-change", wait);
  return () => {
    clearTimeout(timer);
    game.removeEventListener("game-change", wait);
  };
}
