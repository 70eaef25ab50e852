import type { Game2048Element } from "../../element/index.js";
import { Game } from "../../engine/index.js";
import { actions, button, copy, openDialog } from "./dialogs.js";
import { saveFile } from "./files.js";
import { make } from "./nodes.js";
import { assistance, count, sizeName, sizeOf } from "./wording.js";

/** About 95,000 moves. Browsers take longer links, but mail and chat programs cut them. */
const LONGEST_LINK = 32_000;

type Position = Pick<Game2048Element, "cells" | "rows" | "columns">;
export type Shared = Position & Pick<Game2048Element, "record" | "score" | "moves" | "aids">;

export function siteLink(hash: string): string {
  return `${location.origin}${location.pathname}#${hash}`;
}

/** Buttons that copy a position. Hex is offered only where it can hold it. */
export function positionButtons(position: Position): HTMLElement[] {
  const board = new Game({ cells: position.cells, size: sizeOf(position) });
  const [rows, hex] = [board.toRows(), board.toHex()];
  board.free();
  return [
    button("Copy rows", () => copy(rows)),
    ...(hex ? [button("Copy hex", () => copy(hex))] : []),
  ];
}

export function openShare(shared: Shared, position: Position = shared): void {
  const { record, score, moves, aids } = shared;
  const summary = `${count(score, "point")} in ${count(moves, "move")} on ${sizeName(sizeOf(shared))}. ${assistance(aids)}.`;
  const url = siteLink(`game=${record}`);
  const fits = url.length <= LONGEST_LINK;
  const link = make("input", {
    readonly: true,
    value: fits && url,
    "aria-label": "The link to this game",
  });
  link.addEventListener("focus", () => link.select());
  // Closing the system's sheet rejects, and is no fault.
  const send = (): Promise<void> =>
    navigator.share({ text: `2048: ${summary}`, url }).catch(() => {});
  openDialog(
    "Share",
    make("p", {}, summary),
    fits
      ? link
      : make(
          "p",
          {},
          "This game is too long for a link. Save it as a file: anyone can open it here.",
        ),
    actions(
      button("Save as file", () => saveFile(`2048-${score}.txt`, `${record}\n`), {
        class: fits ? "" : "primary",
      }),
      fits && "share" in navigator && button("Send…", send),
      fits && button("Copy link", () => copy(url), { class: "primary" }),
    ),
    make("h3", {}, "This position"),
    actions(...positionButtons(position)),
  );
}
