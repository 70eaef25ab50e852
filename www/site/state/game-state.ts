import type { Game2048Element } from "game-2048-element/lazy";
import { useLayoutEffect, useState } from "preact/hooks";

/** Picks plain data from a board. It must depend on nothing else. */
type Selector<State> = (board: Game2048Element) => State;

/** Calls `onChange` when the selected state changes. Gives the function that stops it. */
export function watchGame<State>(
  board: Game2048Element,
  select: Selector<State>,
  onChange: (state: State) => void,
): () => void {
  let seen = JSON.stringify(select(board));
  const compare = (): void => {
    const state = select(board);
    const text = JSON.stringify(state);
    if (text === seen) return;
    seen = text;
    onChange(state);
  };
  board.addEventListener("game-change", compare);
  return () => board.removeEventListener("game-change", compare);
}

/** A part of a board's state. A move that leaves that part alone renders nothing. */
export function useGameState<State>(board: Game2048Element, select: Selector<State>): State {
  const [state, setState] = useState(() => select(board));
  useLayoutEffect(() => watchGame(board, select, setState), [board]);
  return state;
}
