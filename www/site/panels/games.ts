// The left column: what to play, the tools, and the player's games.
import type { GameSummary } from "../../element/index.js";
import { game } from "../game.js";
import { openDaily } from "./daily.js";
import { openData } from "./data.js";
import { button, closeDialogs, confirmFirst, iconButton } from "./dialogs.js";
import { openEditor } from "./editor.js";
import { chooseFile } from "./files.js";
import { openFollower } from "./follower.js";
import { openHelp } from "./help.js";
import { make } from "./nodes.js";
import { openSettings } from "./preferences.js";
import { gameRow, openReplay } from "./rows.js";
import { openShare } from "./share.js";
import { openViewer, reviewOwnGame } from "./viewer.js";
import { SIZES, count, number, sizeName, sizeOf } from "./wording.js";

const PAGE = 5;

async function chooseSize(size: GameSummary["size"]): Promise<void> {
  closeDialogs();
  game.setAttribute("size", size);
  if (!game.daily) return;
  // The daily game has borrowed this size's board.
  const own = (await game.library.games()).find(
    (each) => each.size === size && !each.daily && !each.over,
  );
  if (own) await game.library.resume(own.id);
  else game.newGame();
}

async function resume({ id }: GameSummary): Promise<void> {
  await game.library.resume(id);
  closeDialogs();
}

export class GamesColumn {
  #sizes = SIZES.map((size) => button(sizeName(size), () => chooseSize(size)));
  #daily = button("Daily game", openDaily, { class: "wide" });
  #lists = make("div", { tabindex: -1 });
  #shown = { "In progress": PAGE, Finished: PAGE };
  #refresh: () => Promise<void>;

  constructor(column: HTMLElement, refresh: () => Promise<void>) {
    this.#refresh = refresh;
    const tools = [
      button("Share", () => openShare(game)),
      button("Replay", () => openViewer(game.record)),
      button("Review", reviewOwnGame),
      button("Follow", () => (game.canFollow && !game.over ? openFollower() : openEditor()), {
        class: "coached",
      }),
      button("Set up", openEditor),
      button("Open file", chooseFile),
      button("Settings", openSettings),
      button("Your data", openData),
      button("How to play", openHelp),
    ];
    column.append(
      make("h2", {}, "Play"),
      make("div", { class: "sizes" }, ...this.#sizes, this.#daily),
      make("div", { class: "tools" }, ...tools),
      this.#lists,
    );
  }

  show(games: GameSummary[]): void {
    const chosen = game.daily
      ? this.#daily
      : this.#sizes[SIZES.findIndex((size) => size === sizeOf(game))];
    for (const each of [...this.#sizes, this.#daily]) each.ariaPressed = String(each === chosen);
    const hadFocus = this.#lists.contains(document.activeElement);
    this.#lists.replaceChildren(
      // The game on the board is in view already, and its row would be out of date at once.
      ...this.#list(
        "In progress",
        games.filter(({ over, current }) => !over && !current),
        "Resume",
        resume,
      ),
      ...this.#list(
        "Finished",
        games.filter(({ over }) => over),
        "Watch the replay",
        openReplay,
      ),
    );
    if (hadFocus) this.#lists.focus({ preventScroll: true });
  }

  #list(
    title: "In progress" | "Finished",
    games: GameSummary[],
    verb: string,
    act: (summary: GameSummary) => unknown,
  ): Node[] {
    if (games.length === 0) return [];
    const items = games
      .slice(0, this.#shown[title])
      .map((each) => make("li", {}, gameRow(each, verb, act), this.#bin(each)));
    const showMore = (): Promise<void> => {
      this.#shown[title] *= 4;
      return this.#refresh();
    };
    const hidden = games.length - items.length;
    const more =
      hidden > 0
        ? [button(`Show more (${number(hidden)})`, showMore, { class: "quiet more" })]
        : [];
    return [make("h2", {}, title), make("ul", {}, ...items), ...more];
  }

  #bin({ id, score }: GameSummary): HTMLElement {
    const name = `the game of ${count(score, "point")}`;
    const remove = (): Promise<void> => game.library.remove(id).then(this.#refresh);
    return iconButton("bin", `Delete ${name}`, () =>
      confirmFirst(
        "Delete this game?",
        `This deletes ${name}, with its replay and its rank.`,
        "Delete",
        remove,
      ),
    );
  }
}
