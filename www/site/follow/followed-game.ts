// What this device remembers of following a game that is played elsewhere.
import type { Game2048Element } from "game-2048-element/lazy";
import { game } from "../game.js";
import { readRecord } from "../read-record.js";

/** What the latest position was set up for, and its seed. Each position gets a fresh seed. */
const PURPOSE_KEY = "game-2048:follow:purpose";
const HINTS_KEY = "game-2048:follow:hints";

type Purpose = "play" | "follow";

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // Blocked storage leaves the defaults. The game tells the player.
    return null;
  }
}

function write(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // It holds while the panel is open.
  }
}

const markOf = ({ record }: Game2048Element, purpose: Purpose): string =>
  readRecord(record, ({ seed }) => `${purpose} ${seed}`);

/** Notes what the position on the player's board is for. Its record cannot tell. */
export const markPosition = (purpose: Purpose): void => write(PURPOSE_KEY, markOf(game, purpose));

export function isFollowed(board: Game2048Element): boolean {
  if (!board.canFollow) return false;
  // Each move so far was given its new tile.
  if (board.moves > board.firstMove) return true;
  const isFor = (purpose: Purpose): boolean => read(PURPOSE_KEY) === markOf(board, purpose);
  // A link's position may be for either, until a move is made in it.
  return isFor("follow") || (!board.canRedo && !isFor("play"));
}

export const savedHintsAlways = (): boolean => read(HINTS_KEY) !== null;

export const saveHintsAlways = (isOn: boolean): void => write(HINTS_KEY, isOn ? "" : null);

export function forgetFollowing(): void {
  write(PURPOSE_KEY, null);
  write(HINTS_KEY, null);
}
