import type { RawGameState } from "#board";
import type { Host } from "../attributes.js";
import type { MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { isPlayedOnce, kindName, kindReminder, kindRule } from "./kind-words.js";
import { div, part, setText } from "./nodes.js";
import { ARROW } from "./direction-pad.js";

export type KindPlaces = Record<"header" | "best" | "timer" | "statusWords", HTMLElement>;

/** What marks a daily game, a sprint or a challenge: its name, its rule and the way back. */
export class KindMarks {
  #name = new Text();
  #note = new Text();
  #best = new Text();
  #noteBox = div("kind-note", this.#note);
  #bestBox = div("kind-best", this.#best);
  #goBack: HTMLElement;
  #game: RawGameState | undefined;

  constructor(
    private readonly host: Host,
    { header, best, timer, statusWords }: KindPlaces,
    private readonly captions: Captions,
    button: MakeButton,
  ) {
    header.prepend((this.#goBack = button("goBack", { icon: ARROW })));
    best.prepend(this.#bestBox);
    timer.before(part("kind", this.#name));
    statusWords.prepend(this.#noteBox);
    captions.add(() => this.#write());
  }

  render(state: RawGameState): void {
    const isOrdinary = state.kind === "ordinary" && this.#game?.kind === "ordinary";
    this.#game = state;
    if (isOrdinary) return;
    this.#write();
  }

  #write(): void {
    const [game, { labels }] = [this.#game, this.captions];
    if (!game) return;
    const isUnplayed = game.length === game.firstMove && !game.over;
    const note = (isUnplayed ? kindRule : kindReminder)(labels, game);
    // Where the page sets the limit, every game has it, and there is only one best.
    const hasOwnBest = game.timeLimit > 0 && !this.host.timeLimit && !labels.given.best;
    setText(this.#name, kindName(labels, game));
    setText(this.#note, note);
    setText(this.#best, hasOwnBest ? labels.text("sprintBest") : "");
    this.#noteBox.classList.toggle("shown", note !== "");
    this.#bestBox.classList.toggle("shown", hasOwnBest);
    // The result may have the way back as its main action.
    const canGoBack = game.canGoBack && !(game.showsResult && isPlayedOnce(game));
    this.#goBack.classList.toggle("shown", canGoBack);
  }
}
