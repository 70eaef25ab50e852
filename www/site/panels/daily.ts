import type { GameSummary } from "../../element/index.js";
import { game } from "../game.js";
import { actions, button, closeDialogs, copy, openDialog } from "./dialogs.js";
import { make } from "./nodes.js";
import { openReplay } from "./rows.js";
import { siteLink } from "./share.js";
import { assistance, count, duration } from "./wording.js";

/** Every later try has the aid "seed". */
async function firstTry(day: string | undefined): Promise<GameSummary | undefined> {
  return (await game.library.games()).find(
    ({ daily, aids }) => daily === day && !aids.includes("seed"),
  );
}

function start(): void {
  closeDialogs();
  game.newGame({ daily: true });
}

function showResult(result: GameSummary): void {
  const { daily, score, tile, moves, time, aids } = result;
  const text = [
    `2048 daily, ${daily}`,
    `${count(score, "point")}, tile ${tile}`,
    `${count(moves, "move")} in ${duration(time)}`,
    assistance(aids),
    siteLink("daily"),
  ].join("\n");
  openDialog(
    "Daily game",
    make("pre", {}, text),
    make("p", { class: "hint" }, "The first try counts. There is a new game at midnight UTC."),
    actions(
      button("Practise", start),
      button("Replay", () => openReplay(result)),
      button("Copy result", () => copy(text), { class: "primary" }),
    ),
  );
}

/** Today's first try: its start, its continuation or its result. */
export async function openDaily(): Promise<void> {
  const today = new Date().toISOString().slice(0, 10);
  const first = await firstTry(today);
  if (first?.over) return showResult(first);
  closeDialogs();
  if (first) await game.library.resume(first.id);
  else if (game.daily !== today) start();
}

/** Once the last move has been seen, and a hurried key can no longer press a button. */
export function openDailyResult(): void {
  setTimeout(() => {
    firstTry(game.daily).then(
      (first) => first?.current && first.over && showResult(first),
      () => {},
    );
  }, 1200);
}
