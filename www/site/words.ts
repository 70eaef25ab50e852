import type { Aid, Labels, Purpose, Reason } from "game-2048-element/lazy";
import { errorText } from "../intl/errors.js";
import type { Language } from "../intl/languages.js";
import { Messages, withTileDigits } from "../intl/messages.js";
import { REASON_LABELS } from "../intl/reasons.js";
import type { PANELS } from "../locales/en/panels.js";
import { SITE } from "../locales/en/site.js";
import { game } from "./game.js";
import { dimensionsOf, type BoardSize } from "./sizes.js";

type English = typeof SITE & typeof PANELS;
export type WordName = keyof English;

const english = { ...SITE } as English;

/** For the words that load with the panels. `Words` that have been made already gain them too. */
export const addEnglish = (words: typeof PANELS): unknown => Object.assign(english, words);

/** A backup can hold any number for a date, and the formatter throws past the calendar's end. */
const LAST_DATE = 8.64e15;

/** The site's words in one language, and that language's way of writing values. */
export class Words extends Messages<WordName> {
  readonly #source: Language;
  readonly #dates: Intl.DateTimeFormat;
  readonly #lists: Intl.ListFormat;
  readonly #percents: Intl.NumberFormat;
  readonly #wholePercents: Intl.NumberFormat;
  readonly #twoDigits: Intl.NumberFormat;

  constructor(language: Language) {
    const { tag, words } = language;
    // Plain digits, as the board writes its scores and tiles.
    super(tag, words?.site ?? english, { useGrouping: false });
    this.#source = language;
    const locale = withTileDigits(tag);
    this.#dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
    this.#lists = new Intl.ListFormat(locale, { style: "narrow" });
    this.#percents = new Intl.NumberFormat(locale, { style: "percent", minimumFractionDigits: 1 });
    this.#wholePercents = new Intl.NumberFormat(locale, { style: "percent" });
    this.#twoDigits = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2 });
  }

  date(moment: number): string {
    return this.#dates.format(Math.min(moment, LAST_DATE));
  }

  /** As a clock shows it. The oldest browsers that run the game lack `Intl.DurationFormat`. */
  duration(milliseconds: number): string {
    const total = Math.floor(milliseconds / 1000);
    const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
    const seconds = this.#twoDigits.format(total % 60);
    return hours > 0
      ? this.text("longDuration", { hours, minutes: this.#twoDigits.format(minutes), seconds })
      : this.text("shortDuration", { minutes, seconds });
  }

  list(items: string[]): string {
    return this.#lists.format(items);
  }

  /** Takes a value from 0 to 100. */
  percent(value: number): string {
    return this.#percents.format(value / 100);
  }

  wholePercent(value: number): string {
    return this.#wholePercents.format(value / 100);
  }

  size(size: BoardSize): string {
    return this.text("boardSize", { ...dimensionsOf(size) });
  }

  assistance(aids: Aid[]): string {
    if (aids.length === 0) return this.text("unassisted");
    return this.text("assistedBy", { aids: this.list(aids.map((aid) => this.text(`aid.${aid}`))) });
  }

  /** One of the board's own words, which are in the same language. */
  label(name: keyof Labels, ...values: number[]): string {
    return values.reduce<string>(
      (text, value, at) => text.replace(`{${at + 1}}`, String(value)),
      game.labels[name],
    );
  }

  reason(code: Reason | Purpose): string {
    return this.label(REASON_LABELS[code]);
  }

  /** Joins those that there are. A full-width stop has its own space. */
  sentences(all: (string | false | undefined)[]): string {
    return all
      .filter(Boolean)
      .join(" ")
      .replace(/([。！？]) /g, "$1");
  }

  error(error: unknown): string {
    return errorText(error, this.#source);
  }
}
