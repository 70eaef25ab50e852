// What lies over the board: hint marks and cards. The first tile does not wait for it.
import type { RawGameState } from "#board";
import css from "../../../styles/layers.scss?inline";
import type { Host } from "../attributes.js";
import type { MakeButton } from "./buttons.js";
import type { Captions } from "./captions.js";
import { HintMarks } from "./hint-marks.js";
import { Result } from "./result.js";

let sheet: CSSStyleSheet | undefined;

export class Layers {
  readonly hint: HintMarks;
  readonly result: Result;
  /** The card that is over the board. */
  #card: HTMLElement | undefined;
  #cells = "";

  constructor(
    private readonly host: Host,
    private readonly grid: HTMLElement,
    captions: Captions,
    button: MakeButton,
    hideCard: () => void,
  ) {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(css);
    const sheets = (grid.getRootNode() as ShadowRoot).adoptedStyleSheets;
    if (!sheets.includes(sheet)) sheets.push(sheet);
    this.hint = new HintMarks(captions);
    this.result = new Result(captions, button, hideCard);
    grid.after(...this.hint.elements, this.result.win, this.result.over);
    captions.write();
  }

  /** `focused` is what had the focus in the game, before this state hid anything. */
  render(state: RawGameState, timePlayed: () => number, focused: Element | null): void {
    const cells = state.cells.join();
    if (cells !== this.#cells) this.hint.hide();
    this.#cells = cells;
    if (state.over || state.showsWin) this.result.render(state, timePlayed());
    const card = state.showsResult
      ? this.result.over
      : state.showsWin
        ? this.result.win
        : undefined;
    if (card === this.#card) return;
    // A card takes the focus as it comes, if the game has the keys, and leaves it to the board.
    const hasKeys =
      focused ?? (this.host.input === "page" && document.activeElement === document.body);
    const target = card ? (card.firstChild as HTMLElement) : this.grid;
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
