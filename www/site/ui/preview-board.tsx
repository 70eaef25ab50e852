// A second board, on which a game is shown while the player's own stays as it is.
import type { Direction, Game2048Element } from "game-2048-element/lazy";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { game } from "../game.js";
import type { Dimensions } from "../sizes.js";
import { listenForSwipes } from "./swipes.js";

const COPIED_ATTRIBUTES = ["theme", "palette", "numbers", "animation", "locale", "letter-keys"];

/** A board that looks like the player's, takes no input and keeps nothing. */
export function createPreviewBoard(): Game2048Element {
  const board = document.createElement("game-2048");
  board.setAttribute("storage-key", "");
  board.setAttribute("controls", "none");
  board.setAttribute("readonly", "");
  for (const name of COPIED_ATTRIBUTES) {
    const value = game.getAttribute(name);
    if (value !== null) board.setAttribute(name, value);
  }
  return board;
}

interface PreviewBoardProps {
  board: Game2048Element;
  /** CSS keeps the board in this shape as it fits it to the screen. */
  dimensions: Dimensions;
  hideTiles?: boolean;
  onSwipe?: (direction: Direction) => void;
  /** Laid over the board. */
  children?: ComponentChildren;
}

export function PreviewBoard(props: PreviewBoardProps): VNode {
  const { board, dimensions, hideTiles, onSwipe, children } = props;
  const area = useRef<HTMLDivElement>(null);
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => parent.current?.replaceChildren(board), [board]);

  // A render in mid-swipe must not drop the swipe, so the listeners stay and call the latest.
  const latestOnSwipe = useRef(onSwipe);
  latestOnSwipe.current = onSwipe;
  useLayoutEffect(() => {
    if (!onSwipe || !area.current) return;
    const listening = new AbortController();
    listenForSwipes(area.current, (way) => latestOnSwipe.current?.(way), listening.signal);
    return () => listening.abort();
  }, [Boolean(onSwipe)]);

  return (
    <div
      ref={area}
      class={hideTiles ? "preview-board no-tiles" : "preview-board"}
      data-takes-swipes={onSwipe && ""}
      style={{ "--rows": dimensions.rows, "--columns": dimensions.columns }}
    >
      <div ref={parent} />
      {children}
    </div>
  );
}
