import { openDialog } from "./dialogs.js";
import { make, table } from "./nodes.js";

const KEYS = [
  ["Move", "Arrows, WASD or HJKL"],
  ["Undo", "Z, U or Ctrl+Z"],
  ["Redo", "Y or Ctrl+Y"],
  ["Hint", "I or ?"],
  ["New game", "N, and undo takes it back"],
  ["Hear a row", "1 to 8"],
  ["Hear a square", "Shift and arrows"],
];

export function openHelp(): void {
  openDialog(
    "How to play",
    make(
      "p",
      {},
      "Swipe, or press an arrow, to slide every tile. Two equal tiles that meet become their sum, and a new tile appears after each move.",
    ),
    make(
      "p",
      {},
      "Make 2048 to win, and go on for as long as you can move. Try keeping your largest tile in a corner.",
    ),
    make(
      "p",
      {},
      "The bulb asks the coach for a hint, and the triangle lets it play. Review shows the moves that cost you most.",
    ),
    table("Keys", ["To", "Press"], KEYS),
  );
}
