import { Fact, type RawTable } from "#board";
import type { Hint, Review } from "../coach/types.js";
import { checkCount, checkOptions, optional } from "../engine/arguments.js";
import { aidsIn, dateOf, type Aid, type Direction, type Size } from "../engine/types.js";
import { SWITCHES, VALUED } from "./attributes.js";
import type { Mentor } from "./coach/mentor.js";
import type { CoachOptions, ReviewOptions } from "./coach/options.js";
import { ENGLISH, type Labels } from "./labels.js";
import type { Library } from "./library/types.js";
import { Seat } from "./seat.js";
import { readGame } from "./slices.js";

export interface NewGameOptions {
  size?: Size;
  seed?: number;
  /** Today's game, which has its own size and seed. */
  daily?: boolean;
}

export interface LoadOptions {
  /** Start a new record from the text's last position, with a fresh seed. */
  branch?: boolean;
}

/** The tile that appeared in a game that is played elsewhere. */
export interface NewTile {
  /** In reading order, from 0. */
  square: number;
  value: 2 | 4;
}

// On a server there is no HTMLElement, and importing this must still be harmless.
const Base = globalThis.HTMLElement ?? Object;

/** The `<game-2048>` element. */
export class Game2048Element extends Base {
  static observedAttributes = [...VALUED, ...SWITCHES];

  #seat = new Seat(this);
  /** Counts calls of `load`, so that a slow one cannot land after a later one. */
  #loads = 0;
  #landed = 0;

  constructor() {
    super();
    // A value that was set before the upgrade hides the accessor.
    if (Object.hasOwn(this, "labels")) {
      const { labels } = this;
      Reflect.deleteProperty(this, "labels");
      this.labels = labels;
    }
  }

  connectedCallback(): void {
    this.#seat.arrive();
  }

  disconnectedCallback(): void {
    this.#seat.leave();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    this.#seat.follow(name, before !== after);
  }

  get #table(): RawTable | undefined {
    return this.#seat.table;
  }

  get #game(): RawTable {
    if (!this.#table) throw new Error("The game is not ready: await its `ready` promise first.");
    return this.#table;
  }

  #fact(fact: Fact): number {
    return this.#table?.fact(fact) ?? 0;
  }

  /** Resolves once the game is on the board. */
  get ready(): Promise<void> {
    return this.#seat.ready;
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

  /** A daily game's UTC date, such as `"2026-12-25"`. */
  get daily(): string | undefined {
    return dateOf(this.#table?.daily() ?? 0);
  }

  get canUndo(): boolean {
    return this.moves > this.firstMove;
  }

  get canRedo(): boolean {
    return this.moves < this.length;
  }

  /** Whether `follow()` can be used: the game was loaded, and has drawn no tile of its own since. */
  get canFollow(): boolean {
    return this.#fact(Fact.CanFollow) > 0;
  }

  /** The game up to the current move, as URL-safe text. */
  get record(): string {
    return this.#table?.record() ?? "";
  }

  /** Displaced and finished games, and backups. */
  get library(): Library {
    return this.#seat.door.library;
  }

  /** The element's words. Those that are left out when it is set are English. */
  get labels(): Labels {
    return { ...this.#seat.labels };
  }

  set labels(labels: Partial<Labels> | null | undefined) {
    const given = Object.entries(labels ?? {}).filter(([, word]) => typeof word === "string");
    this.#seat.labels = { ...ENGLISH, ...Object.fromEntries(given) };
    this.#table?.configure(this.#seat.labels);
  }

  /** False if nothing moved, and so nothing spawned. */
  move(direction: Direction): boolean {
    return this.#game.play(String(direction));
  }

  /** A move of a game that is played elsewhere, with the tile that appeared there. */
  follow(direction: Direction, tile: NewTile): boolean {
    const { square, value } = checkOptions(tile);
    if (checkCount(square, "a square") >= this.#game.cells().length || ![2, 4].includes(value)) {
      throw new RangeError("A new tile is a 2 or a 4, on a square of the board.");
    }
    return this.#game.follow(String(direction), square, value === 4);
  }

  /** Draws an arrow on the board, until the board changes. */
  point(direction: Direction): void {
    this.#game.point(String(direction));
  }

  /** Shows the coach's move. Undefined if no move is left, or if the board changed meanwhile. */
  async hint(options: CoachOptions = {}): Promise<Hint | undefined> {
    checkOptions(options);
    if (!this.#table) await this.ready;
    const asked = this.cells.join();
    const mentor = await this.#mentor();
    return asked === this.cells.join() ? mentor.hint(options) : undefined;
  }

  /** Grades every move of this game, or of another. It adds no aid. */
  async review(options: ReviewOptions = {}): Promise<Review> {
    checkOptions(options);
    if (!this.#table) await this.ready;
    const { record = this.record } = options;
    return (await this.#mentor()).review(record, options);
  }

  async #mentor(): Promise<Mentor> {
    if (!this.#seat.bell) throw new Error("The game has left the page.");
    return (await this.#seat.bell.ring()).mentor;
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
    const { size, seed, daily } = checkOptions(options);
    if (daily && (seed !== undefined || !/^4(x4)?$/.test(String(size ?? 4)))) {
      throw new RangeError("The daily game is 4x4, and has its own seed.");
    }
    this.#game.new_game(optional(size), optional(seed), Boolean(daily));
  }

  /**
   * Plays on from a record, a link, a position or another 2048's save or replay.
   * Gives the aids that the text itself had, to which the game adds "loaded".
   */
  async load(text: string, options: LoadOptions = {}): Promise<{ aids: Aid[] }> {
    const [turn, branches] = [++this.#loads, Boolean(checkOptions(options).branch)];
    await this.#seat.ready;
    const replay = await readGame(text);
    if (turn < this.#landed) {
      replay.free();
      throw new Error("A later call of load() has replaced this one.");
    }
    this.#landed = turn;
    return { aids: aidsIn(this.#game.load(replay, branches)) };
  }
}
