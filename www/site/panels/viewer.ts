// Watching a game on a board of its own, so that the player's game is never replaced.
import { game } from "../game.js";
import { actions, attempt, button, closeDialogs, openDialog, say, takeKeys } from "./dialogs.js";
import { make } from "./nodes.js";
import { Report } from "./report.js";
import { Reviewer } from "./reviewer.js";
import { openShare, type Shared } from "./share.js";
import { displayBoard, shape } from "./stage.js";
import { Transport } from "./transport.js";
import { assistance, count, number, sizeName, sizeOf } from "./wording.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export async function openViewer(
  text: string,
  purpose: "Replay" | "Review" = "Replay",
): Promise<void> {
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
  const playButton = button("Play from here", playFromHere, { class: "primary" });
  const shareButton = button("Share", () => openShare(whole, board));
  const reviewer = new Reviewer(record, (review) => {
    const report = new Report(board, review, (move) => transport.goTo(move));
    const hadFocus = document.activeElement === reviewer.button;
    reviewer.button.replaceWith(report.nextButton);
    if (hadFocus) report.nextButton.focus({ preventScroll: true });
    place.after(report.summary);
    side.append(report.details, actions(shareButton));
    playButton.textContent = "Try again from here";
    report.begin();
  });
  const hasMoves = board.length > board.firstMove;
  const side = make(
    "div",
    { class: "side" },
    place,
    transport.element,
    reviewer.meter.element,
    actions(shareButton, hasMoves && reviewer.button, playButton),
  );
  const about = `${sizeName(sizeOf(board))} · ${count(score, "point")} · ${assistance(aids)}`;
  const dialog = openDialog(
    purpose,
    make("p", { class: "hint" }, about),
    make("div", { class: "viewer" }, holder, side),
  );
  dialog.classList.add("large");
  takeKeys(dialog, (key) => {
    const step = STEPS[key];
    if (step) transport.step(step);
    return step !== undefined;
  });
  dialog.addEventListener("close", () => {
    transport.pause();
    reviewer.cancel();
    if (location.hash === text) history.replaceState(null, "", location.pathname + location.search);
  });
  if (purpose === "Review") {
    if (hasMoves) attempt(() => reviewer.start());
    else say("This game has no moves to review yet.");
  }
}

export function reviewOwnGame(): void {
  attempt(() => openViewer(game.record, "Review"));
}
