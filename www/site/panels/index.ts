// Fills the side columns. On a narrow screen they move into a panel, behind the menu button.
import { game } from "../game.js";
import { attempt, openDialog } from "./dialogs.js";
import { acceptDrops } from "./files.js";
import { GamesColumn } from "./games.js";
import { openDailyResult } from "./daily.js";
import "./panels.scss";
import "./coach.scss";
import { showRanking } from "./ranking.js";
import { sizeOf } from "./wording.js";

export { openDaily } from "./daily.js";
export { showError } from "./dialogs.js";
export { openViewer, reviewOwnGame } from "./viewer.js";

const find = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const [left, right] = [find("games"), find("ranking")];
const wide = matchMedia("(width > 768px)");
const games = new GamesColumn(left, refresh);
let menu: HTMLDialogElement | undefined;
let shownState = "";
let waiting: Promise<void> | undefined;

/** What the columns depend on. A plain move changes none of it, so it costs them nothing. */
const state = (): string => `${sizeOf(game)} ${game.over} ${game.daily}`;

/** Calls that come while one is still to start share it. */
function refresh(): Promise<void> {
  shownState = state();
  if (!wide.matches && !menu?.open) return Promise.resolve();
  return (waiting ??= new Promise((resolve) => setTimeout(resolve, 30)).then(async () => {
    waiting = undefined;
    const { library } = game;
    const size = sizeOf(game);
    const [all, ranking, stats] = await Promise.all([
      library.games(),
      library.ranking(size),
      library.stats(size),
    ]);
    games.show(all);
    showRanking(right, size, ranking, stats);
  }));
}

/** A library that cannot be read must not put a panel in front of every new game. */
function refreshQuietly(): void {
  refresh().catch(
    (error: unknown) => (right.textContent = `Your games could not be read. ${String(error)}`),
  );
}

export function openMenu(): void {
  menu = openDialog("Menu", left, right);
  menu.addEventListener("close", () => document.body.append(left, right));
  attempt(refresh);
}

game.addEventListener("game-start", refreshQuietly);
game.addEventListener("game-change", () => state() !== shownState && refreshQuietly());
game.addEventListener("game-over", () => game.daily && openDailyResult());
document.addEventListener("visibilitychange", () => document.hidden || refreshQuietly());
wide.addEventListener("change", () => {
  menu?.close();
  refreshQuietly();
});
// Autoplay must not run on into another size's saved game.
addEventListener(
  "click",
  ({ target }) => {
    if ((target as Element).closest?.("aside")) game.removeAttribute("autoplay");
  },
  true,
);
// A browser remembers an import that failed, so the coach's few lines come while the line is up.
void import("../../element/coach/pilot.js").catch(() => {});
acceptDrops();
document.addEventListener("library-change", refreshQuietly);
refreshQuietly();
