import type { Game2048Element } from "game-2048-element/lazy";
import { useLayoutEffect, useState } from "preact/hooks";
import { keepScreenAwake } from "../../browser/wake-lock.js";

const MOVES_A_SECOND = 2;
const FIRST_SPEED = 2;
/** A faster replay skips moves, and paints no more often than this. */
const SHORTEST_STEP_MS = 30;

export interface Playback {
  isPlaying: boolean;
  /** A multiple of the slowest pace. */
  speed: number;
  setSpeed: (speed: number) => void;
  toggle: () => void;
  /** These two pause it. */
  goTo: (move: number) => void;
  step: (moves: number) => void;
}

/** One move forward slides. Any other jump is painted once. */
function show(board: Game2048Element, move: number): void {
  if (move === board.moves + 1) board.redo();
  else board.seek(Math.max(board.firstMove, Math.min(move, board.length)));
}

/** Moves a board through its game. */
export function usePlayback(board: Game2048Element): Playback {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(FIRST_SPEED);

  useLayoutEffect(() => {
    if (!isPlaying) return;
    const wake = new AbortController();
    keepScreenAwake(wake.signal);
    return () => wake.abort();
  }, [isPlaying]);

  useLayoutEffect(() => {
    if (!isPlaying) return;
    const gap = 1000 / (speed * MOVES_A_SECOND);
    const moves = Math.ceil(SHORTEST_STEP_MS / gap);
    const advance = (): void => {
      show(board, board.moves + moves);
      if (!board.canRedo) setPlaying(false);
    };
    advance();
    const timer = setInterval(advance, gap * moves);
    return () => clearInterval(timer);
  }, [board, isPlaying, speed]);

  function toggle(): void {
    if (!isPlaying && !board.canRedo) board.seek(board.firstMove);
    setPlaying(!isPlaying);
  }

  function goTo(move: number): void {
    setPlaying(false);
    show(board, move);
  }

  return { isPlaying, speed, setSpeed, toggle, goTo, step: (moves) => goTo(board.moves + moves) };
}
