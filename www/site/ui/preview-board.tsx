// A second board, on which a game is shown while the player's own stays as it is.
import type { Game2048Element } from "game-2048-element/lazy";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { game } from "../game.js";
import type { Dimensions } from "../sizes.js";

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
  /** Laid over the board. */
  children?: ComponentChildren;
}

export function PreviewBoard({ board, dimensions, hideTiles, children }: PreviewBoardProps): VNode {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => parent.current?.replaceChildren(board), [board]);
  return (
    <div
      class={hideTiles ? "preview-board no-tiles" : "preview-board"}
      style={{ "--rows": dimensions.rows, "--columns": dimensions.columns }}
    >
      <div ref={parent} />
      {children}
    </div>
  );
}
