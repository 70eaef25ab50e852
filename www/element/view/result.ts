import { rankOf, type RawGameState } from "#board";
import type { Label, LabelSet } from "../labels.js";
import { enable, type MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { dayName, isPlayedOnce, kindName, verdictText } from "./kind-words.js";
import { div, part, setAttributes, slot, untranslated } from "./nodes.js";
import { ENDINGS, clock } from "./timer.js";

/** A finished game's place among the player's own, from 1. */
export interface Rank {
  place: number;
  isAssisted: boolean;
}

/** The cards over the board, for a win and for the end. CSS shows them. */
export class Result {
  readonly win: HTMLElement;
  readonly over: HTMLElement;
  #undo: HTMLElement;
  #again: HTMLElement;
  #goBack: HTMLElement;
  #tiles: HTMLElement[] = [];
  #game = { goal: 0, score: 0, tile: 0, moves: 0, time: 0, isBest: false };
  #kind: RawGameState | undefined;
  #ending: Label = "over";
  #rank: Rank | undefined;

  constructor(
    private readonly captions: Captions,
    button: MakeButton,
    hide: () => void,
  ) {
    const words = (name: Label): Text =>
      captions.text((labels) => labels.text(name, labels.tile(this.#game.goal)));
    const caption = (name: Label): HTMLElement => div(name, words(name));
    const figure = (name: Label, value: Node): HTMLElement =>
      div("figure", untranslated(div("", value)), div("", words(name)));
    const tile = (): HTMLElement => {
      const element = div(
        "",
        captions.text(({ faces }) => faces[this.#game.tile]?.text || String(this.#game.tile)),
      );
      this.#tiles.push(element);
      return untranslated(element);
    };
    // Plain digits, as in the header.
    const number = (name: "score" | "moves"): Text => captions.text(() => String(this.#game[name]));
    const figures = (first: HTMLElement): HTMLElement =>
      div(
        "figures",
        first,
        figure("moves", number("moves")),
        figure(
          "time",
          captions.text((labels) => (this.#game.tile ? clock(labels, this.#game.time) : "")),
        ),
      );
    const card = (name: "win" | "over", ...content: Node[]): HTMLElement => {
      const title = (labels: LabelSet): string =>
        name === "over" ? this.#title() : labels.text(name);
      const close = button("hideCard", { label: "showBoard", icon: "cross" });
      const inner = setAttributes(div("card", div(name, captions.text(title)), ...content, close), {
        role: "group",
        tabindex: "-1",
      });
      captions.add((labels) => inner.setAttribute("aria-label", title(labels)));
      const overlay = part(`overlay on-${name}`, inner);
      overlay.onclick = ({ target }): void => {
        if (!(target as Element).closest("button, [slot]")) hide();
      };
      return overlay;
    };

    this.#undo = button("undo", { label: "undoLast", icon: "back" });
    this.#again = button("newGame", { label: "tryAgain" });
    this.#goBack = button("goBack");
    // The usual `overAndWon` opens with "You win!", which would be a second heading.
    const wonNote = captions.text((labels) =>
      labels.text(
        labels.given.overAndWon === undefined ? "goalReached" : "overAndWon",
        labels.tile(this.#game.goal),
      ),
    );
    this.win = card(
      "win",
      tile(),
      caption("goalReached"),
      figures(figure("score", number("score"))),
      div("choices", button("hideCard", { label: "keepGoing" }), slot("win")),
    );
    this.over = card(
      "over",
      div("overAndWon", wonNote),
      untranslated(div("final-score", number("score"))),
      div(
        "standing",
        captions.text(() => this.#standing()),
      ),
      figures(figure("largestTile", tile())),
      div("choices", this.#again, this.#goBack, slot("game-over")),
      this.#undo,
    );
  }

  #title(): string {
    const [facts, { labels }] = [this.#kind, this.captions];
    const ending = labels.text(this.#ending);
    if (!facts || facts.kind === "ordinary") return ending;
    const named =
      facts.kind === "daily"
        ? labels.text("twoNotes", labels.text("dailyOver"), dayName(labels, facts.daily))
        : labels.text("twoNotes", kindName(labels, facts), ending);
    return verdictText(labels, facts) || named;
  }

  #standing(): string {
    const [facts, { labels }] = [this.#kind, this.captions];
    if (facts?.isRetry) return labels.text("laterTry");
    // The verdict has taken the name's place.
    if (facts?.verdict) {
      const name = kindName(labels, facts);
      return this.#game.isBest ? labels.text("twoNotes", name, labels.text("newBest")) : name;
    }
    if (this.#game.isBest) return labels.text("newBest");
    return this.#rank && this.#game.score > 0
      ? labels.text(this.#rank.isAssisted ? "rankAssisted" : "rank", this.#rank.place)
      : "";
  }

  /** Only a game that is won or over needs this. */
  render(state: RawGameState, time: number): void {
    const { goal, score, cells, moves, isBest } = state;
    const tile = Math.max(...cells);
    if (score !== this.#game.score || moves !== this.#game.moves) this.#rank = undefined;
    this.#game = { goal, score, tile, moves, time, isBest };
    this.#kind = state;
    this.#ending = ENDINGS[state.ending ?? "stuck"];
    for (const element of this.#tiles) element.className = `prize rank-${rankOf(tile)}`;
    this.#again.hidden = isPlayedOnce(state);
    this.#goBack.hidden = !this.#again.hidden;
    enable(this.#undo, state.canUndo);
    this.captions.write();
  }

  setRank(rank: Rank | undefined): void {
    this.#rank = rank;
    this.captions.write();
  }

  /** Presses a card's first choice, unless it has only just come, under a key that was meant for play. */
  confirm(card: HTMLElement): void {
    const isArriving = card.getAnimations().length > 0;
    if (!isArriving) card.querySelector<HTMLElement>(".choices button:not([hidden])")?.click();
  }
}
