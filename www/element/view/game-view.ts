import type { RawGameState } from "#board";
import type { Host } from "../attributes.js";
import { leftPage } from "../../engine/errors.js";
import { downloadFailed } from "../errors.js";
import type { LabelSet } from "../labels.js";
import { importLayers } from "../later-parts.js";
import type { MissingParts } from "../missing-parts.js";
import { buttonMaker, type Action, type MakeButton } from "./buttons.js";
import { Captions } from "./captions.js";
import type { FrameState } from "./frame-state.js";
import { Header } from "./header.js";
import { keepKeys, keepSwipes } from "./keep-input.js";
import type { Layers, Places } from "./layers.js";
import { div, part, setAttributes, untranslated } from "./nodes.js";
import { Status } from "./status.js";
import type { Styles } from "./styles.js";
import type { Times } from "./timer.js";
import { Toast } from "./toast.js";
import { Toolbar } from "./toolbar.js";

const LONG_SCORE = 10_000_000;

/** Everything in the shadow root around the cells, which Rust paints inside `grid`. */
export class GameView {
  readonly element: HTMLElement;
  readonly grid = setAttributes(untranslated(div("board-grid")), {
    part: "board",
    role: "grid",
    "aria-readonly": "true",
    tabindex: "0",
  });
  readonly header: Header;
  readonly toolbar: Toolbar;
  readonly toast: Toast;
  layers: Layers | undefined;
  /** The state on show. Undefined before the first, and once the view is closed. */
  state: RawGameState | undefined;

  #captions: Captions;
  #button: MakeButton;
  #places: Places;
  #status: Status;
  #boardArea = div("board-area", this.grid);
  #game = part("game");
  /** What the layers need of the board. */
  #board: { times: Times; missing: MissingParts } | undefined;
  #closing = new AbortController();
  /** What the captions were last written for. */
  #shape = { rows: 0, columns: 0 };

  constructor(
    private readonly host: Host,
    private readonly styles: Styles,
    labels: LabelSet,
    private readonly act: (action: Action) => void,
  ) {
    const captions = (this.#captions = new Captions(labels));
    const button = (this.#button = buttonMaker(captions, (action, pressed) => {
      // Focus left on "New game" would let a stray Space throw the next game away.
      const goes = this.#boardArea.contains(pressed) || this.toast.element.contains(pressed);
      if (goes || action === "newGame" || action === "goBack") this.grid.focus();
      act(action);
    }));
    this.header = new Header(captions);
    this.toast = new Toast(captions, button, (isShown) =>
      this.#game.toggleAttribute("data-problem", isShown),
    );
    const reason = part("reason");
    this.#status = new Status(host, captions, button, reason);
    this.#places = {
      game: this.#game,
      grid: this.grid,
      header: this.header.element,
      boardArea: this.#boardArea,
      score: this.header.score,
      best: this.header.best,
      timer: untranslated(part("timer")),
      legend: untranslated(part("legend")),
      pad: part("pad"),
      reason,
      status: this.#status.element,
      statusWords: this.#status.words,
      announcer: setAttributes(div("announcer"), { role: "status" }),
    };
    this.toolbar = new Toolbar(host, button);
    captions.add((labels) =>
      setAttributes(this.grid, {
        "aria-label": labels.text("board", String(this.#shape.rows), String(this.#shape.columns)),
        "aria-description": labels.text("boardHelp"),
      }),
    );
    this.#game.append(
      this.header.element,
      div("strip", this.#places.timer),
      this.#places.legend,
      this.#boardArea,
      this.#places.pad,
      this.#status.element,
      this.toolbar.element,
      this.toast.element,
      this.#places.announcer,
    );
    const followFocus = (): void => this.#status.write();
    const { signal } = this.#closing;
    keepSwipes(host, this.#boardArea, signal);
    for (const name of ["focusin", "focusout"]) this.#game.addEventListener(name, followFocus);
    for (const name of ["focus", "blur"]) addEventListener(name, followFocus, { signal });
    // In English these are left to the page, whose `labels` may be in any language.
    captions.add(({ language: { tag, words } }) =>
      setAttributes(this.#game, { lang: words && tag, dir: words?.site.textDirection as string }),
    );
    this.element = div("root", this.#game);
    // Some phones give a tap no focus by themselves.
    this.grid.onclick = () => this.grid.focus({ preventScroll: true });
  }

  /** Call it once Rust listens to the root. */
  showIn(root: ShadowRoot): void {
    keepKeys(root, this.#closing.signal);
    // To append it again would drop the focus.
    if (!this.element.parentNode) root.append(this.element);
    this.host.toggleAttribute("data-shown", true);
  }

  /** They load once the board's first frame has been drawn. */
  addLayers(times: Times, missing: MissingParts): void {
    this.#board = { times, missing };
    requestAnimationFrame(() => setTimeout(() => this.useLayers()));
  }

  close(): void {
    this.state = undefined;
    this.host.removeAttribute("data-shown");
    this.#closing.abort();
    this.layers?.close();
  }

  async loadLayers(): Promise<Layers> {
    const { Layers, css } = await importLayers().catch(downloadFailed);
    if (!this.state || !this.#board) throw leftPage();
    if (!this.layers) {
      this.styles.set("later", css);
      this.layers = new Layers(
        this.host,
        this.#places,
        this.#captions,
        this.#button,
        this.#board.times,
        () => this.act("hideCard"),
      );
      this.layers.render(this.state, this.#focused());
      this.#board.missing.arrived("layers");
    }
    return this.layers;
  }

  /** If they fail to download, the game plays on without them, and the next use tries again. */
  useLayers(work?: (layers: Layers) => void): void {
    if (this.layers) work?.(this.layers);
    else this.loadLayers().then(work, () => this.#missLayers());
  }

  #missLayers(): void {
    if (!this.state) return;
    const hasCard = this.state.showsResult || this.state.showsWin;
    this.#board?.missing.add("layers", () => this.useLayers(), hasCard);
  }

  get labels(): LabelSet {
    return this.#captions.labels;
  }

  setLabels(labels: LabelSet): void {
    this.#captions.labels = labels;
    this.followAttributes();
  }

  followAttributes(): void {
    this.#captions.write();
  }

  #focused(): Element | null {
    const { activeElement } = this.element.getRootNode() as ShadowRoot;
    return activeElement ?? this.host.querySelector(":focus");
  }

  render(state: RawGameState): void {
    const focused = this.#focused();
    if (this.state && this.#hasOtherShape(state)) this.layers?.announcer.game(state);
    this.state = state;
    this.renderFrame(state);
    setAttributes(this.host, { "data-game-over": state.over ? "true" : undefined });
    this.layers?.render(state, focused);
    // A button that has just gone leaves the focus to the board, unless a card has taken it.
    const hasGone = this.#status.element.contains(focused) && !focused?.getClientRects().length;
    if (hasGone && !this.#boardArea.contains(this.#focused())) this.grid.focus();
  }

  #hasOtherShape({ rows, columns }: FrameState): boolean {
    return rows !== this.#shape.rows || columns !== this.#shape.columns;
  }

  /** All but the layers. */
  renderFrame(state: FrameState): void {
    const { rows, columns, kind = "ordinary" } = state;
    if (this.#hasOtherShape(state)) {
      this.#shape = { rows, columns };
      this.#captions.write();
    }
    this.header.render(state);
    this.#status.render(state);
    this.toolbar.render(state);
    // The classes by which CSS shapes the game and shows its parts.
    const classes = [
      `game rows-${rows} columns-${columns}`,
      (state.moveLimit || state.timeLimit) && "limited",
      kind !== "ordinary" && "named",
      state.won && "won",
      state.showsWin && "winning",
      state.over && !state.showsResult && "result-hidden",
      state.isBest && !state.isBeginner && "new-best",
      (state.showsWin || state.showsResult) && "has-card",
      // A daily game, a sprint or a challenge has its own way back.
      state.canTakeBack && !state.canGoBack && "can-take-back",
      Math.max(state.score, state.best) >= LONG_SCORE && "long-score",
    ];
    setAttributes(this.#game, { class: classes.filter(Boolean).join(" ") });
  }
}
