// Keeping what a component shows of the library up to date.
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { game } from "../game.js";
import { watchGame } from "./game-state.js";

/** Another window's moves come many a second, and share one read. */
const OTHER_WINDOW_DELAY_MS = 500;

const changes = signal(0);
/** For changes to the database alone, which raise no `storage` event. */
const otherWindows = new BroadcastChannel("game-2048:lists");

/** Gives a function whose calls within the delay count as one change. */
function counterAfter(delay: number): () => void {
  let timer: number | undefined;
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      changes.value++;
    }, delay);
  };
}

const [refresh, refreshLater] = [counterAfter(0), counterAfter(OTHER_WINDOW_DELAY_MS)];

/** Call it after changing the library in a way that the game sends no event for. */
export function libraryChanged(): void {
  refresh();
  otherWindows.postMessage(null);
}

/** With neither, the first read is under way. */
interface Reading<Data> {
  data?: Data;
  error?: unknown;
}

/** Reads again when `input` changes, and after any change to the library but a plain move. */
export function useLibrary<Data>(read: () => Promise<Data>, input?: unknown): Reading<Data> {
  const [reading, setReading] = useState<Reading<Data>>({});
  useLayoutEffect(() => {
    read().then(
      (data) => setReading({ data }),
      (error: unknown) => setReading(({ data }) => ({ data, error })),
    );
  }, [changes.value, input]);
  return reading;
}

watchGame(game, (board) => [board.rules, board.over, board.daily], refresh);
game.addEventListener("game-start", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
// Every saved move raises this in the other windows, so the one that moves has nothing to send.
addEventListener("storage", () => document.hidden || refreshLater());
otherWindows.addEventListener("message", () => document.hidden || refresh());
