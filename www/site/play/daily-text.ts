// The daily result as a text to paste, which gives away no tile's number.
import { siteLink } from "../share/site-link.js";
import type { Words } from "../words.js";
import type { DailyResult } from "./daily-tries.js";
import { LONG_DAY, dayName } from "./day-name.js";
import { today } from "./today.js";

export const DAILY_SIZE = { rows: 4, columns: 4 };

/** The smallest tile of each band but the first. */
const BAND_STARTS = [8, 64, 512, 2048];
const BAND_SQUARES = ["⬜", "🟨", "🟧", "🟥", "🟪"];

export const bandOf = (tile: number): number => BAND_STARTS.filter((from) => tile >= from).length;

function squareRows(cells: number[]): string[] {
  const { rows, columns } = DAILY_SIZE;
  const squares = cells.map((tile) => BAND_SQUARES[bandOf(tile)]);
  return Array.from({ length: rows }, (_, row) =>
    squares.slice(row * columns, (row + 1) * columns).join(""),
  );
}

export function dailyText(result: DailyResult, streak: number, words: Words): string {
  const isToday = result.daily === today();
  // Readers of English put the day and the month in either order.
  const day = words.language === "en" ? result.daily : dayName(result.daily, words, LONG_DAY);
  return [
    words.text("dailyResultTitle", { day }),
    words.text("dailyResultScore", { count: result.score, tile: String(result.tile) }),
    words.text("dailyResultMoves", { count: result.moves, time: words.duration(result.time) }),
    words.assistance(result.aids),
    ...(result.end ? squareRows(result.end.cells) : []),
    ...(isToday && streak > 1 ? [words.text("dailyResultStreak", { count: streak })] : []),
    siteLink(isToday ? "daily" : `daily=${result.daily}`),
  ].join("\n");
}
