import type { GameSummary } from "../../element/index.js";
import { game } from "../game.js";
import { button } from "./dialogs.js";
import { make } from "./nodes.js";
import { openViewer } from "./viewer.js";
import { assistance, count, date, duration, number, sizeName } from "./wording.js";

export async function openReplay({ id }: GameSummary): Promise<void> {
  await openViewer(await game.library.record(id));
}

/** A game in a list. The whole row is its button. */
export function gameRow(
  summary: GameSummary,
  verb: string,
  act: (summary: GameSummary) => unknown,
): HTMLElement {
  const { score, tile, size, daily, moves, time, updated, aids, replay } = summary;
  const facts = [
    daily ? "Daily" : sizeName(size),
    count(moves, "move"),
    duration(time),
    date(updated),
  ];
  const notes = [aids.length > 0 && assistance(aids), !replay && "No replay"].filter(Boolean);
  const lines = [
    make("span", { class: "unseen" }, `${verb}: `),
    make(
      "span",
      { class: "headline" },
      make("b", {}, number(score)),
      " ",
      make(
        "span",
        { class: "tile" },
        make("span", { class: "unseen" }, "points, largest tile "),
        String(tile),
      ),
    ),
    make("small", {}, ...facts.flatMap((fact, at) => [at > 0 && " · ", make("span", {}, fact)])),
    ...notes.map((note) => make("small", { class: "aids" }, note)),
  ];
  return button(lines, () => act(summary), { class: "row", title: verb });
}
