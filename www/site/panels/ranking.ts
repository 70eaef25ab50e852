// The right column: the top scores and the statistics of the board's size.
import type { GameSummary, Ranking, Stats } from "../../element/index.js";
import { draw, make, table } from "./nodes.js";
import { gameRow, openReplay } from "./rows.js";
import { count, duration, number, sizeName } from "./wording.js";

const PLACES = 10;

function places(games: GameSummary[]): HTMLElement | undefined {
  // The game on the board takes its place when it ends.
  const ranked = games.filter(({ current, over }) => over || !current).slice(0, PLACES);
  const items = ranked.map((each) => make("li", {}, gameRow(each, "Watch the replay", openReplay)));
  return items.length > 0 ? make("ol", {}, ...items) : undefined;
}

function chart(scores: number[]): SVGElement {
  const top = Math.max(...scores, 1);
  const bars = scores.map((score, at) => {
    const height = Math.max(1, (score / top) * 40);
    return draw(
      "rect",
      { x: at * 10 + 1, y: 40 - height, width: 8, height },
      draw("title", {}, number(score)),
    );
  });
  const label = `Scores of the last ${count(scores.length, "game")}: ${scores.join(", ")}`;
  const viewBox = `0 0 ${Math.max(scores.length, 12) * 10} 40`;
  return draw(
    "svg",
    { class: "chart", role: "img", "aria-label": label, viewBox, preserveAspectRatio: "none" },
    ...bars,
  );
}

function statistics({ games, time, streak, tiles, scores }: Stats): (Node | false)[] {
  const figures = { Games: number(games), Time: duration(time), "Daily streak": number(streak) };
  const pairs = Object.entries(figures).map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value)),
  );
  const reached = tiles.map(({ tile, games, fastest }) => [
    String(tile),
    number(games),
    fastest === undefined ? "–" : duration(fastest),
  ]);
  return [
    make("h2", {}, "Statistics"),
    make("dl", {}, ...pairs),
    scores.length > 1 && chart(scores),
    tiles.some(({ games }) => games > 0) &&
      table("Tiles reached", ["Tile", "Games", "Fastest"], reached),
  ];
}

export function showRanking(
  column: HTMLElement,
  size: string,
  ranking: Ranking,
  stats: Stats,
): void {
  const [unassisted, assisted] = [places(ranking.unassisted), places(ranking.assisted)];
  const hadFocus = column.contains(document.activeElement);
  const content = [
    make("h2", {}, `Top scores, ${sizeName(size)}`),
    unassisted ?? make("p", { class: "hint" }, "Your best unassisted games will be ranked here."),
    assisted && make("h2", {}, "Assisted"),
    assisted,
    ...statistics(stats),
  ];
  column.replaceChildren(make("div", {}, ...content));
  if (hadFocus) column.focus({ preventScroll: true });
}
