// What the lists show of the library. It is read only while one of them is on the screen.
import type { GameSummary, Ranking, Stats } from "game-2048-element/lazy";
import { useLayoutEffect } from "preact/hooks";
import { game } from "../game.js";
import { sizeOf, type BoardSize } from "../sizes.js";
import { watchGame } from "./game-state.js";
import { Store, useStore } from "./store.js";

export interface LibraryData {
  games: GameSummary[];
  /** The board's size, which the ranking and the statistics are of. */
  size: BoardSize;
  ranking: Ranking;
  stats: Stats;
}

/** With neither, the first read is under way. */
interface LibraryState {
  data?: LibraryData;
  error?: unknown;
}

/** Changes that come this close together share one read. */
const READ_DELAY_MS = 30;

const state = new Store<LibraryState>({});
let readers = 0;
let isReadDue = false;

async function read(): Promise<LibraryData> {
  const { library } = game;
  const size = sizeOf(game);
  const [games, ranking, stats] = await Promise.all([
    library.games(),
    library.ranking(size),
    library.stats(size),
  ]);
  return { games, size, ranking, stats };
}

/** Call it after changing the library in a way that the game sends no event for. */
export function refreshLibrary(): void {
  if (readers === 0 || isReadDue) return;
  isReadDue = true;
  setTimeout(() => {
    isReadDue = false;
    read().then(
      (data) => (state.value = { data }),
      (error: unknown) => (state.value = { ...state.value, error }),
    );
  }, READ_DELAY_MS);
}

export function useLibraryData(): LibraryState {
  useLayoutEffect(() => {
    readers++;
    refreshLibrary();
    return () => void readers--;
  }, []);
  return useStore(state);
}

// A plain move changes none of these, so it costs the lists nothing.
watchGame(game, (board) => [sizeOf(board), board.over, board.daily], refreshLibrary);
game.addEventListener("game-start", refreshLibrary);
document.addEventListener("visibilitychange", () => document.hidden || refreshLibrary());
