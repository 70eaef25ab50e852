// What the lists show of the library. It is read only while one of them is on the screen.
import { signal } from "@preact/signals";
import type { GameSummary, Ranking, Rules } from "game-2048-element/lazy";
import { useLayoutEffect } from "preact/hooks";
import { game } from "../game.js";
import { watchGame } from "./game-state.js";
import { onPause } from "./pauses.js";

export type ListName = "waiting" | "finished";

/** The most recently played games of a list. */
export interface GamePage {
  games: GameSummary[];
  hasMore: boolean;
}

export interface LibraryData extends Record<ListName, GamePage> {
  /** The board's. */
  rules: Rules;
  ranking: Ranking;
}

/** With neither, the first read is under way. */
interface LibraryState {
  data?: LibraryData;
  error?: unknown;
}

const FIRST_ROWS = 5;
const SHOW_MORE_FACTOR = 4;
/** Another window's moves come many a second, and share one read. */
const OTHER_WINDOW_DELAY_MS = 500;

const state = signal<LibraryState>({});
const rows: Record<ListName, number> = { waiting: FIRST_ROWS, finished: FIRST_ROWS };
/** For changes to the database alone, which raise no `storage` event. */
const otherWindows = new BroadcastChannel("game-2048:lists");
const listeners = new Set<() => void>();
let readers = 0;
let stopWatchingPlay: (() => void) | undefined;

async function readPage(list: ListName): Promise<GamePage> {
  const shown = rows[list];
  // One more tells whether there are more, and another may be the game on the board.
  const found = await game.library.games({ over: list === "finished", limit: shown + 2 });
  // That game has a row of its own.
  const games = found.filter(({ over, current }) => over || !current);
  return { games: games.slice(0, shown), hasMore: games.length > shown };
}

async function read(): Promise<LibraryData> {
  const { rules } = game;
  const [waiting, finished, ranking] = await Promise.all([
    readPage("waiting"),
    readPage("finished"),
    game.library.ranking(rules.size, rules),
  ]);
  return { waiting, finished, rules, ranking };
}

function refreshLists(): void {
  read().then(
    (data) => (state.value = { data }),
    (error: unknown) => (state.value = { ...state.value, error }),
  );
}

/** Calls `listener` after any change but a plain move. Gives the function that stops it. */
export function onLibraryChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Gives a function whose calls within the delay share one read. */
function readerAfter(delay: number): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      if (readers > 0) refreshLists();
      for (const listener of listeners) listener();
    }, delay);
  };
}

const refreshLibrary = readerAfter(0);
const refreshLater = readerAfter(OTHER_WINDOW_DELAY_MS);

/** Call it after changing the library in a way that the game sends no event for. */
export function libraryChanged(): void {
  refreshLibrary();
  otherWindows.postMessage(null);
}

export function showMore(list: ListName): void {
  rows[list] *= SHOW_MORE_FACTOR;
  refreshLibrary();
}

export function useLibraryData(): LibraryState {
  useLayoutEffect(() => {
    if (readers++ === 0) stopWatchingPlay = onPause(refreshLists);
    refreshLibrary();
    return () => {
      if (--readers === 0) stopWatchingPlay?.();
    };
  }, []);
  return state.value;
}

// These show at once. A plain move waits for a pause.
watchGame(game, (board) => [board.rules, board.over, board.daily], refreshLibrary);
game.addEventListener("game-start", refreshLibrary);
document.addEventListener("visibilitychange", () => document.hidden || refreshLibrary());
// Every saved move raises this in the other windows, so the one that moves has nothing to send.
addEventListener("storage", () => document.hidden || refreshLater());
otherWindows.addEventListener("message", () => document.hidden || refreshLibrary());
