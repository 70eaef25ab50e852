// What the first tile does not wait for: cards, the timer, the legend, the direction buttons,
// the marks of a kind of game, a move's effects, advice, announcements, and inks for a host's colours.
import { rankOf, type RawGameState } from "#board";
import { LAYERS } from "../../locales/en/layers.js";
import type { Host } from "../attributes.js";
import { addEnglish } from "../labels.js";
import ownCss from "../styles/layers.scss?inline";
import { Announcer } from "./announcer.js";
import type { MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { CoachLayers, coachCss, type CoachPlaces } from "./coach-layers.js";
import { fillDirectionPad } from "./direction-pad.js";
import { HintMarks } from "./hint-marks.js";
import { HostInks } from "./host-inks.js";
import { KindMarks, type KindPlaces } from "./kind-marks.js";
import { followLeastType } from "./least-type.js";
import { fillLegend } from "./legend.js";
import { MoveEffects, type EffectPlaces } from "./move-effects.js";
import { setAttributes } from "./nodes.js";
import { Result } from "./result.js";
import { SquareMarks } from "./square-marks.js";
import { Timer, type Times } from "./timer.js";

export const css = coachCss + ownCss;

addEnglish(LAYERS);

/** These have their room from the start, so nothing moves when they are filled. */
export type Places = KindPlaces &
  EffectPlaces &
  CoachPlaces &
  Record<"game" | "legend" | "pad" | "announcer", HTMLElement>;

export class Layers {
  readonly effects: MoveEffects;
  readonly hint = new HintMarks();
  readonly squares = new SquareMarks();
  readonly coach: CoachLayers;
  readonly result: Result;
  readonly timer: Timer;
  readonly announcer: Announcer;
  #kind: KindMarks;
  #inks: HostInks;
  /** The card that is over the board. */
  #card: HTMLElement | undefined;
  #cells = "";

  constructor(
    private readonly host: Host,
    private readonly places: Places,
    private readonly captions: Captions,
    button: MakeButton,
    private readonly times: Times,
    hideCard: () => void,
  ) {
    this.announcer = new Announcer(places.announcer, captions, times);
    this.timer = new Timer(places.timer, host, captions, times, (left) =>
      this.announcer.insist(left),
    );
    this.#kind = new KindMarks(host, places, captions, button);
    this.effects = new MoveEffects(host, places, captions);
    places.status.append(button("showResult"));
    fillDirectionPad(places.pad, button);
    fillLegend(places.legend, captions);
    this.coach = new CoachLayers(host, places, captions, button);
    this.result = new Result(captions, button, hideCard);
    places.grid.after(this.squares.element, this.hint.element);
    places.boardArea.append(this.result.win, this.result.over);
    followLeastType(places.grid);
    this.#inks = new HostInks(places.game);
    places.game.after(this.#inks.element);
    captions.write();
  }

  close(): void {
    this.timer.close();
    this.#inks.close();
  }

  /** `focused` is what had the focus in the game, before this state hid anything. */
  render(state: RawGameState, focused: Element | null): void {
    this.timer.render(state);
    this.#kind.render(state);
    const top = rankOf(Math.max(state.goal, ...state.cells));
    setAttributes(this.places.legend, { class: `legend top-${top}` });
    this.announcer.follow(state);
    const cells = state.cells.join();
    if (cells !== this.#cells || state.over)
      for (const advice of [this.hint, this.squares, this.coach]) advice.hide();
    this.#cells = cells;
    if (state.over || state.showsWin) this.result.render(state, this.times.timePlayed());
    const card = state.showsResult
      ? this.result.over
      : state.showsWin
        ? this.result.win
        : undefined;
    if (card === this.#card) return;
    // If a move put the card aside, that move is said next, and in place of this.
    if (this.#card === this.result.win)
      this.announcer.place(state, ["saidPhrase", this.captions.labels.text("keepGoing")]);
    // A card takes the focus as it comes, if the game has the keys, and leaves it to the board.
    const page = this.host.ownerDocument;
    const hasKeys = focused ?? (this.host.input === "page" && page.activeElement === page.body);
    const target = card ? (card.firstChild as HTMLElement) : this.places.grid;
    // Where keys work from anywhere, a ring would stand round the whole next game and say nothing.
    const ring = this.host.input === "page" && { focusVisible: false };
    if (hasKeys && !this.host.readonly) target.focus({ preventScroll: true, ...ring });
    this.#card = card;
  }

  /** Does what the card offers first. At the end, that holds with the card put aside too. */
  confirm(): void {
    this.result.confirm(this.#card ?? this.result.over);
  }
}
