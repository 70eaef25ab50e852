import type { RawGameState } from "#board";
import type { Hint } from "../../coach/types.js";
import type { Direction } from "../../engine/types.js";
import type { Host } from "../attributes.js";
import type { LabelSet } from "../labels.js";
import { Announcer } from "./announcer.js";
import { buttonMaker, type Action } from "./buttons.js";
import { Captions } from "./captions.js";
import { Header } from "./header.js";
import { HintMarks } from "./hint-marks.js";
import { legend } from "./legend.js";
import { div, part, setAttributes } from "./nodes.js";
import { Result } from "./result.js";
import { Timer } from "./timer.js";
import { Toast } from "./toast.js";
import { Toolbar } from "./toolbar.js";

const LONG_SCORE = 10_000_000;

/** Everything in the shadow root around the cells, which Rust paints inside `grid`. */
export class GameView {
  readonly element: HTMLElement;
  readonly grid = setAttributes(div("board-grid"), {
    part: "board",
    role: "grid",
    "aria-readonly": "true",
    tabindex: "0",
  });
  readonly header: Header;
  readonly hint: HintMarks;
  readonly toast: Toast;
  readonly announcer: Announcer;
  isOver = false;

  #captions: Captions;
  #timer: Timer;
  #toolbar: Toolbar;
  #result: Result;
  #game: HTMLElement;
  /** What the captions were last written for. */
  #shape = { rows: 0, columns: 0, goal: 0 };
  #cells: number[] = [];
  /** The cells that the hint marks are for. */
  #hinted: string | undefined;

  constructor(
    private readonly host: Host,
    labels: LabelSet,
    act: (action: Action) => void,
    timePlayed: () => number,
  ) {
    const captions = (this.#captions = new Captions(labels));
    const button = buttonMaker(captions, (action, pressed) => {
      // Focus left on "New game" would let a stray Space throw the next game away.
      if (boardArea.contains(pressed) || action === "newGame" || action === "takeBack")
        this.grid.focus();
      act(action);
    });
    this.header = new Header(captions);
    this.hint = new HintMarks(captions);
    this.toast = new Toast(captions, button);
    this.announcer = new Announcer(captions);
    this.#timer = new Timer(captions, timePlayed);
    this.#toolbar = new Toolbar(host, button);
    this.#result = new Result(captions, button, () => this.#shape.goal);
    captions.add((labels) =>
      setAttributes(this.grid, {
        "aria-label": labels.text("board", String(this.#shape.rows), String(this.#shape.columns)),
        "aria-description": labels.text("boardHelp"),
      }),
    );
    const boardArea = div(
      "board-area",
      this.grid,
      ...this.hint.elements,
      ...this.#result.elements,
      this.toast.element,
    );
    this.#game = part(
      "game",
      this.header.element,
      this.#timer.element,
      boardArea,
      legend(captions),
      this.#toolbar.element,
      this.#toolbar.directionPad,
      this.announcer.element,
    );
    this.element = div("root", this.#game);
  }

  close(): void {
    this.#timer.setShown(false);
  }

  setLabels(labels: LabelSet): void {
    this.#captions.labels = labels;
    this.followAttributes();
  }

  followAttributes(): void {
    this.#captions.write();
    this.#timer.setShown(this.host.timer);
  }

  render(state: RawGameState): void {
    const { rows, columns, goal, cells } = state;
    if (rows !== this.#shape.rows || columns !== this.#shape.columns) {
      this.#shape = { rows, columns, goal };
      this.#captions.write();
    }
    [this.#cells, this.isOver] = [cells, state.over];
    if (this.#hinted && this.#hinted !== cells.join()) {
      this.#hinted = undefined;
      this.hint.hide();
    }
    this.header.render(state);
    this.#toolbar.render(state);
    this.#result.render(state);
    this.#timer.render(state.moves);
    // The classes by which CSS shapes the game and shows its parts.
    const classes = [
      `game rows-${rows} columns-${columns} top-${Math.log2(Math.max(goal, ...cells))}`,
      state.won && "won",
      state.showsWin && "winning",
      state.canTakeBack && "can-take-back",
      Math.max(state.score, state.best) >= LONG_SCORE && "long-score",
    ];
    setAttributes(this.#game, { class: classes.filter(Boolean).join(" ") });
    setAttributes(this.host, { "data-game-over": state.over ? "true" : undefined });
  }

  /** Draws an arrow until the board changes. Gives the words for the other moves. */
  point(direction: Direction, losses: Hint["losses"] = {}): [Direction, string][] {
    this.#hinted = this.#cells.join();
    return this.hint.show(direction, losses);
  }

  showHint({ direction, losses }: Hint): void {
    this.announcer.hint(direction, this.point(direction, losses));
  }
}
