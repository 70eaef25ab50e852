// Setting up a position. The squares are buttons, laid over a board that shows the tiles.
import { Game } from "../../engine/index.js";
import { game } from "../game.js";
import { actions, attempt, button, closeDialogs, openDialog, say } from "./dialogs.js";
import { openFollower } from "./follower.js";
import { dropdown, field, make } from "./nodes.js";
import { positionButtons } from "./share.js";
import { displayBoard, positionText, shape } from "./stage.js";
import { SIZES, placeOf, sizeName, sizeOf } from "./wording.js";

const LARGEST_TAPPED = 131072;
const BRUSHES: [string, string][] = [
  ["double", "Double the tile"],
  ["0", "Erase"],
  ...Array.from({ length: 17 }, (_, at): [string, string] => [String(2 << at), `Place ${2 << at}`]),
];

class Editor {
  rows = game.rows;
  columns = game.columns;
  cells = game.cells;
  brush = "double";
  readonly board = displayBoard();
  readonly squares = make("div", { class: "squares", role: "group", "aria-label": "Squares" });
  readonly holder = make("div", { class: "holder" }, this.board, this.squares);
  readonly copies = actions();
  readonly sizes = dropdown([], "", (size) => {
    const [rows = 4, columns = 4] = size.split("x").map(Number);
    this.reset({ rows, columns, cells: Array<number>(rows * columns).fill(0) });
  });

  get text(): string {
    return positionText(this.cells, this.columns);
  }

  reset({ rows, columns, cells }: Pick<Game, "rows" | "columns" | "cells">): void {
    Object.assign(this, { rows, columns, cells });
    const options = [...new Set([...SIZES, sizeOf(this)])];
    this.sizes.replaceChildren(
      ...options.map((value) =>
        make("option", { value, selected: value === sizeOf(this) }, sizeName(value)),
      ),
    );
    this.squares.replaceChildren(...cells.map((_, square) => button([], () => this.#tap(square))));
    shape(this.holder, rows, columns);
    attempt(() => this.#show());
  }

  #tap(square: number): Promise<void> {
    const value = this.cells[square] ?? 0;
    const doubled = value >= LARGEST_TAPPED ? 0 : value * 2 || 2;
    const placed = Number(this.brush) === value ? 0 : Number(this.brush);
    this.cells[square] = this.brush === "double" ? doubled : placed;
    say(`${this.cells[square] || "Empty"} at ${placeOf(square, this.columns)}.`);
    return this.#show();
  }

  async #show(): Promise<void> {
    for (const [square, each] of [...this.squares.children].entries()) {
      each.ariaLabel = `${this.cells[square] || "Empty"}, ${placeOf(square, this.columns)}`;
    }
    // No game has an empty board, so that shows as any game of this size with its tiles hidden.
    const isEmpty = !this.cells.some(Boolean);
    this.holder.classList.toggle("empty", isEmpty);
    this.copies.replaceChildren(...(isEmpty ? [] : positionButtons(this)));
    await (isEmpty
      ? this.board.ready.then(() => this.board.newGame({ size: sizeOf(this) }))
      : this.board.load(this.text));
  }

  /** Half-typed text is no fault yet, but the line below says what it lacks. */
  paste(text: string): void {
    if (!text.trim()) return say("");
    const pasted = Game.parse(text);
    this.reset(pasted);
    pasted.free();
    say("The position is on the board.");
  }
}

export function openEditor(): void {
  const editor = new Editor();
  editor.board.inert = true;
  const text = make("textarea", {
    rows: 2,
    spellcheck: "false",
    placeholder: "2 0 0 4 / 0 8 0 0 / …",
  });
  text.addEventListener("input", () => attempt(() => editor.paste(text.value)));
  const clear = (): void => editor.reset({ ...editor, cells: editor.cells.map(() => 0) });
  const play = (): Promise<void> => game.load(editor.text).then(closeDialogs);
  const side = make(
    "div",
    { class: "side" },
    field("Size", editor.sizes),
    field(
      "Tap to",
      dropdown(BRUSHES, editor.brush, (brush) => (editor.brush = brush)),
    ),
    make("label", { class: "stacked" }, "Or paste rows, hex, JSON or a link", text),
    editor.copies,
    actions(
      button("Clear", clear),
      button("Follow", () => play().then(openFollower), {
        class: "coached",
        title: "Get hints for a game on another device",
      }),
      button("Play", play, { class: "primary" }),
    ),
  );
  openDialog(
    "Set up a position",
    make("div", { class: "viewer" }, editor.holder, side),
  ).classList.add("large");
  editor.reset(game);
}
