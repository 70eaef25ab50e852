// Watching a game on a board of its own, so that the player's game is never replaced.
import { game } from "../game.js";
import { actions, button, closeDialogs, openDialog } from "./dialogs.js";
import { make } from "./nodes.js";
import { openShare, type Shared } from "./share.js";
import { displayBoard, shape } from "./stage.js";
import { Transport } from "./transport.js";
import { assistance, count, number, sizeName, sizeOf } from "./wording.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export async function openViewer(text: string): Promise<void> {
  // It loads unseen, so a text that is refused opens nothing.
  const board = displayBoard();
  const holder = document.body.appendChild(make("div", { class: "holder", hidden: true }, board));
  const { aids } = await board.load(text).catch((error: unknown) => {
    holder.remove();
    throw error;
  });
  const { cells, rows, columns, score, moves } = board;
  // The board's own record has gained the aid "loaded", which the game itself may not have.
  const record = /^(?:#game=)?(A[\w-]+)\s*$/.exec(text)?.[1] ?? board.record;
  const whole: Shared = { cells, rows, columns, score, moves, aids, record };

  const place = make("p", { class: "place" });
  const transport = new Transport(board);
  board.addEventListener("game-change", () => {
    place.textContent = `Move ${number(board.moves)} of ${number(board.length)} · ${count(board.score, "point")}`;
  });
  board.seek(board.firstMove);
  shape(holder, rows, columns);
  holder.hidden = false;

  const playFromHere = (): Promise<void> =>
    game.load(board.record, { branch: true }).then(closeDialogs);
  const side = make(
    "div",
    { class: "side" },
    place,
    transport.element,
    actions(
      button("Share", () => openShare(whole, board)),
      button("Play from here", playFromHere, { class: "primary" }),
    ),
  );
  const about = `${sizeName(sizeOf(board))} · ${count(score, "point")} · ${assistance(aids)}`;
  const dialog = openDialog(
    "Replay",
    make("p", { class: "hint" }, about),
    make("div", { class: "viewer" }, holder, side),
  );
  dialog.classList.add("large");
  dialog.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    const isPlain = !event.shiftKey && !event.altKey && !event.metaKey && !event.ctrlKey;
    if (!step || !isPlain || (event.target as Element).matches("input, select")) return;
    event.preventDefault();
    transport.step(step);
  });
  dialog.addEventListener("close", () => {
    transport.pause();
    if (location.hash === text) history.replaceState(null, "", location.pathname + location.search);
  });
}
