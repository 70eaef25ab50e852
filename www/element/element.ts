import { Fact, RawTable, start } from "#board";
import css from "../../style.scss?inline";
import { checkCount, checkOptions, optional } from "../engine/arguments.js";
import { aidsIn, type Aid, type Direction, type Size } from "../engine/types.js";
import { messageOf } from "./events.js";
import { ENGLISH, type Labels } from "./labels.js";
import { replayed } from "./slices.js";

export interface NewGameOptions {
  size?: Size;
  seed?: number;
}

// On a server there is no HTMLElement, and importing this must still be harmless.
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

let sheet: CSSStyleSheet | undefined;

/** The `<game-2048>` element. */
export class Game2048Element extends Base {
  static observedAttributes = ["size", "seed", "input", "readonly", "letter-keys", "animation"];

  #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  #table: RawTable | undefined;
  #labels: Labels = ENGLISH;
  #opened?: (opening: Promise<void>) => void;
  #ready = new Promise<void>((resolve) => (this.#opened = resolve));

  constructor() {
    super();
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(css);
    this.#root.adoptedStyleSheets = [sheet];
  }

  connectedCallback(): void {
    this.#opened?.(start().then(() => this.#open()));
    this.#opened = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (!this.#table || before === after) return;
    try {
      if (name === "size" || name === "seed") this.#table.switch(...this.#sizeAndSeed);
      else this.#table.configure(this.#labels);
    } catch (error) {
      this.#send("game-error", { score: this.score, message: messageOf(error) });
    }
  }

  get #sizeAndSeed(): [string | undefined, string | undefined] {
    return [optional(this.getAttribute("size")), optional(this.getAttribute("seed"))];
  }

  #open(): void {
    const key = this.getAttribute("storage-key") ?? "game-2048";
    this.#table = RawTable.open(this.#root, key, ...this.#sizeAndSeed, this.#send);
    this.toggleAttribute("data-ready", true);
    this.#table.configure(this.#labels);
  }

  #send = (type: string, detail: object): void => {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  };

  get #game(): RawTable {
    if (!this.#table) throw new Error("The game is not ready: await its `ready` promise first.");
    return this.#table;
  }

  #fact(fact: Fact): number {
    return this.#table?.fact(fact) ?? 0;
  }

  /** Resolves once the game is on the board. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  /** Tile values in reading order, 0 for empty. */
  get cells(): number[] {
    return Array.from(this.#table?.cells() ?? []);
  }

  get rows(): number {
    return this.#fact(Fact.Rows);
  }

  get columns(): number {
    return this.#fact(Fact.Columns);
  }

  get score(): number {
    return this.#fact(Fact.Score);
  }

  /** The highest score on this board size. */
  get best(): number {
    return this.#table?.best() ?? 0;
  }

  /** The move count at the record's start: 0, unless it began in mid-game. */
  get firstMove(): number {
    return this.#fact(Fact.FirstMove);
  }

  /** The number of moves made. */
  get moves(): number {
    return this.#fact(Fact.Moves);
  }

  /** The number of moves made, with those undone. */
  get length(): number {
    return this.#fact(Fact.Length);
  }

  get won(): boolean {
    return this.#fact(Fact.Won) > 0;
  }

  get over(): boolean {
    return this.#fact(Fact.Over) > 0;
  }

  get aids(): Aid[] {
    return aidsIn(this.#fact(Fact.Aids));
  }

  get canUndo(): boolean {
    return this.moves > this.firstMove;
  }

  get canRedo(): boolean {
    return this.moves < this.length;
  }

  /** The game up to the current move, as URL-safe text. */
  get record(): string {
    return this.#table?.record() ?? "";
  }

  /** The element's words. Those that are left out when it is set are English. */
  get labels(): Labels {
    return { ...this.#labels };
  }

  set labels(labels: Partial<Labels> | null | undefined) {
    const given = Object.entries(labels ?? {}).filter(([, word]) => typeof word === "string");
    this.#labels = { ...ENGLISH, ...Object.fromEntries(given) };
    this.#table?.configure(this.#labels);
  }

  /** False if nothing moved, and so nothing spawned. */
  move(direction: Direction): boolean {
    return this.#game.play(String(direction));
  }

  undo(): boolean {
    return this.#game.undo();
  }

  redo(): boolean {
    return this.#game.redo();
  }

  /** Goes to any move from `firstMove` to `length`, and paints once. */
  seek(move: number): void {
    this.#game.seek(checkCount(move, "a move number"));
  }

  newGame(options: NewGameOptions = {}): void {
    const { size, seed } = checkOptions(options);
    this.#game.new_game(optional(size), optional(seed));
  }

  /** Plays on from a record, a link, a position or another 2048's save or replay. */
  async load(text: string): Promise<void> {
    await this.#ready;
    const replay = await replayed(text);
    this.#game.load(replay);
  }
}
