import { rankOf, type RawGameState } from "#board";
import type { Label, LabelSet } from "../labels.js";
import { enable, type MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { dayName, isPlayedOnce, kindName, verdictText } from "./kind-words.js";
import { div, part, setAttributes, slot, untranslated } from "./nodes.js";
import { ENDINGS, clock } from "./timer.js";
import { BACK, CROSS } from "./icons.js";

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
  #tile: HTMLElement;
  #game = { goal: 0, score: 0, tile: 0, moves: 0, time: 0, isBest: false };
  #kind: RawGameState | undefined;
  #ending: Label = "over";
  #rank: Rank | undefined;

  constructor(
    private readonly captions: Captions,
    button: MakeButton,
    hide: () => void,
  ) {
    const figure = (name: Label, value: HTMLElement): HTMLElement =>
      div(
        "figure",
        untranslated(value),
        div(
          "",
          captions.text((labels) => labels.text(name)),
        ),
      );
    // The usual `overAndWon` opens with "You win!", which would be a second heading.
    const wonNote = (name: Label): HTMLElement =>
      div(
        name,
        captions.text((labels) =>
          labels.given[name] === undefined
            ? labels.text("goalReached", labels.tile(this.#game.tile))
            : labels.text(name, labels.tile(this.#game.goal)),
        ),
      );
    const card = (name: "win" | "over", ...content: Node[]): HTMLElement => {
      const title = (labels: LabelSet): string =>
        name === "over" ? this.#title() : labels.text(name);
      const inner = setAttributes(div("card", div(name, captions.text(title)), ...content), {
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

    this.#undo = button("undo", { label: "undoLast", icon: BACK });
    this.#again = button("newGame", { label: "tryAgain" });
    this.#goBack = button("goBack");
    this.#tile = div(
      "",
      captions.text(({ faces }) => faces[this.#game.tile]?.text || String(this.#game.tile)),
    );
    // Plain digits, as in the header.
    const score = captions.text(() => String(this.#game.score));
    const standing = captions.text(() => this.#standing());
    const figures = div(
      "figures",
      figure("score", div("final-score", score)),
      figure("largestTile", this.#tile),
    );
    captions.add((labels) => {
      const { moves, time } = this.#game;
      figures.title = `${labels.text("moves")} ${moves}\n${labels.text("time")} ${clock(labels, time)}`;
    });
    this.win = card(
      "win",
      wonNote("goalReached"),
      div("choices", button("hideCard", { label: "keepGoing" }), slot("win")),
    );
    this.over = card(
      "over",
      wonNote("overAndWon"),
      figures,
      div("standing", standing),
      div("choices", this.#again, this.#goBack, slot("game-over")),
      this.#undo,
      button("hideCard", { label: "showBoard", icon: CROSS }),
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
    const wasWinning = this.#kind?.showsWin && moves === this.#game.moves + 1;
    if (score !== this.#game.score || moves !== this.#game.moves) this.#rank = undefined;
    this.#game = { goal, score, tile, moves, time, isBest };
    this.#kind = state;
    this.#ending = ENDINGS[state.ending ?? "stuck"];
    this.#tile.className = `prize rank-${rankOf(tile)}`;
    // The win's card keeps clear of its tile, and stays put while that moves.
    if (!wasWinning) this.win.classList.toggle("low", cells.indexOf(tile) < cells.length / 2);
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
