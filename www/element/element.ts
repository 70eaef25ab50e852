import { RawBoard, type RawGameState } from "#board";
import type { CoachOptions, ReviewOptions } from "../coach/options.js";
import type { Hint, Review } from "../coach/types.js";
import { checkCount, checkOptions } from "../engine/arguments.js";
import { badArgument, withCode } from "../engine/errors.js";
import { dateOf } from "../engine/days.js";
import type { Aid, Direction, Rules } from "../engine/types.js";
import type { Challenge, Kind, Library } from "../library/types.js";
import {
  ATTRIBUTE_NAMES,
  propertyName,
  readAttribute,
  writeAttribute,
  type AttributeName,
  type Host,
} from "./attributes.js";
import { checkFaces, type Faces } from "./faces.js";
import type { Labels } from "./labels.js";
import { lazyLibrary } from "./lazy-library.js";
import { Lifecycle } from "./lifecycle.js";
import type { LiveGame } from "./live-game.js";
import { readGame } from "./read-game.js";
import { wantedByOptions, type NewGameOptions } from "./wanted-game.js";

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
const Base = (globalThis.HTMLElement ?? Object) as new () => Host;

/** The `<game-2048>` element. */
export class Game2048Element extends Base {
  static observedAttributes: string[] = ATTRIBUTE_NAMES;

  static {
    for (const name of ATTRIBUTE_NAMES) {
      Object.defineProperty(this.prototype, propertyName(name), {
        configurable: true,
        get(this: Element) {
          return readAttribute(this, name);
        },
        set(this: Element, value: string) {
          writeAttribute(this, name, value);
        },
      });
    }
  }

  #lifecycle = new Lifecycle(this);
  #library = lazyLibrary(async () => (await this.#whenReady()).library.load());
  /** Counts calls of `load`, so that a slow one cannot land after a later one. */
  #loadsStarted = 0;
  #lastLoadDone = 0;

  constructor() {
    super();
    // A value that was set before the upgrade hides the accessor.
    for (const name of ["labels", "faces", ...ATTRIBUTE_NAMES.map(propertyName)]) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  connectedCallback(): void {
    this.#lifecycle.connect();
  }

  disconnectedCallback(): void {
    this.#lifecycle.disconnect();
  }

  adoptedCallback(): void {
    this.#lifecycle.followDocument();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    this.#lifecycle.followAttribute(name as AttributeName, before !== after);
  }

  get #state(): RawGameState | undefined {
    return this.#lifecycle.game?.state;
  }

  get #game(): LiveGame {
    const { game } = this.#lifecycle;
    if (game) return game;
    throw withCode(
      new Error("The game is not ready: await its `ready` promise first."),
      "not-ready",
    );
  }

  async #whenReady(): Promise<LiveGame> {
    await this.ready;
    return this.#game;
  }

  /** Resolves once the game is on the board. */
  get ready(): Promise<void> {
    return this.#lifecycle.ready;
  }

  /** Tile values in reading order, 0 for empty. */
  get cells(): number[] {
    return this.#state?.cells ?? [];
  }

  get rows(): number {
    return this.#state?.rows ?? 0;
  }

  get columns(): number {
    return this.#state?.columns ?? 0;
  }

  get score(): number {
    return this.#state?.score ?? 0;
  }

  /** Those of the game on the board, which need not be the attributes'. */
  get rules(): Rules {
    const { goal = 0, moveLimit, timeLimit } = this.#state ?? {};
    const size = `${this.rows}x${this.columns}` as const;
    return { size, goal, moveLimit: moveLimit || undefined, timeLimit: timeLimit || undefined };
  }

  /** In seconds, under a time limit. */
  get timeLeft(): number | undefined {
    const left = this.#lifecycle.game?.board.timeLeft();
    return left && left / 1000;
  }

  /** The highest score under these rules. */
  get best(): number {
    return this.#state?.best ?? 0;
  }

  /** The move count at the record's start: 0, unless it began in mid-game. */
  get firstMove(): number {
    return this.#state?.firstMove ?? 0;
  }

  /** The number of moves made. */
  get moves(): number {
    return this.#state?.moves ?? 0;
  }

  /** The number of moves made, with those undone. */
  get length(): number {
    return this.#state?.length ?? 0;
  }

  get won(): boolean {
    return this.#state?.won ?? false;
  }

  get over(): boolean {
    return this.#state?.over ?? false;
  }

  get aids(): Aid[] {
    return this.#state?.aids ?? [];
  }

  get kind(): Kind {
    return this.#state?.kind ?? "ordinary";
  }

  /** The game to beat, if this one answers a challenge. */
  get challenge(): Challenge | undefined {
    const record = this.#lifecycle.game?.board.challengeRecord();
    const { challengeScore: score = 0, verdict } = this.#state ?? {};
    return record === undefined ? undefined : { record, score, ...(verdict && { verdict }) };
  }

  /** Whether it is a later try at a daily game or a challenge. */
  get retry(): boolean {
    return this.#state?.isRetry ?? false;
  }

  /** A daily game's date, such as `"2026-12-25"`. */
  get daily(): string | undefined {
    return dateOf(this.#state?.day ?? 0);
  }

  get canUndo(): boolean {
    return this.#state?.canUndo ?? false;
  }

  get canRedo(): boolean {
    return this.moves < this.length;
  }

  /** Whether `follow()` can be used: the game was loaded, and has drawn no tile of its own since. */
  get canFollow(): boolean {
    return this.#state?.canFollow ?? false;
  }

  /** The game up to the current move, as URL-safe text. */
  get record(): string {
    return this.#lifecycle.game?.board.record() ?? "";
  }

  /** Displaced and finished games, and backups. */
  get library(): Library {
    return this.#library;
  }

  /** The element's words. Those that are left out when it is set are its language's. */
  get labels(): Labels {
    return this.#lifecycle.labels.all();
  }

  set labels(labels: Partial<Labels> | null | undefined) {
    const given = Object.entries(labels ?? {}).filter(([, word]) => typeof word === "string");
    this.#lifecycle.setLabels(Object.fromEntries(given));
  }

  /** Words or pictures in place of the tiles' numbers. */
  get faces(): Faces {
    return this.#lifecycle.labels.faces;
  }

  set faces(faces: Faces | null | undefined) {
    this.#lifecycle.setFaces(checkFaces(faces ?? {}));
  }

  /** False if nothing moved, and so nothing spawned. */
  move(direction: Direction): boolean {
    return this.#game.board.play(String(direction));
  }

  /** A move of a game that is played elsewhere, with the tile that appeared there. */
  follow(direction: Direction, tile: NewTile): boolean {
    const { square, value } = checkOptions(tile);
    if (
      checkCount(square, "a square") >= this.#game.state.cells.length ||
      ![2, 4].includes(value)
    ) {
      throw badArgument(new RangeError("A new tile is a 2 or a 4, on a square of the board."));
    }
    return this.#game.board.follow(String(direction), { square, value });
  }

  /** Draws an arrow on the board, until the board changes. */
  point(direction: Direction): void {
    const { view } = this.#game;
    RawBoard.checkDirection(String(direction));
    const cells = this.cells.join();
    view.useLayers(({ hint }) => cells === this.cells.join() && hint.show(direction));
  }

  /** Draws a ring round each of these squares, from 0 in reading order, until the board changes. */
  mark(squares: readonly number[]): void {
    const [{ view }, { cells }] = [this.#game, this];
    const isSquare = (square: number): boolean => Number.isInteger(square) && square in cells;
    if (!Array.isArray(squares) || !squares.every(isSquare))
      throw badArgument(
        new RangeError("The squares to mark must be a list of the board's squares."),
      );
    view.useLayers(
      (layers) => cells.join() === this.cells.join() && layers.squares.show(squares, "plain"),
    );
  }

  /** Shows the coach's move, and why. Undefined if no move is left, or if the board changed meanwhile. */
  async hint(options: CoachOptions = {}): Promise<Hint | undefined> {
    checkOptions(options);
    if (!this.#state) await this.ready;
    const asked = this.cells.join();
    const coach = await this.#game.coach.load();
    return asked === this.cells.join() ? coach.hint(options) : undefined;
  }

  /** Grades every move of this game, or of another. It adds no aid. */
  async review(options: ReviewOptions = {}): Promise<Review> {
    checkOptions(options);
    if (!this.#state) await this.ready;
    const { record = this.record } = options;
    return (await this.#game.coach.load()).review(record, options);
  }

  undo(): boolean {
    return this.#game.board.undo();
  }

  redo(): boolean {
    return this.#game.board.redo();
  }

  /** Goes to any move from `firstMove` to `length`, and paints once. */
  seek(move: number): void {
    this.#game.board.seek(checkCount(move, "a move number"));
  }

  newGame(options: NewGameOptions = {}): void {
    this.#game.board.newGame(wantedByOptions(options));
  }

  /**
   * Returns to the game that was last played with these rules, on this day or against this
   * challenge, and starts one if there is none. With no options, it is the player's own game.
   */
  resume(options: Omit<NewGameOptions, "seed"> = {}): void {
    this.#game.board.goBack(wantedByOptions(options));
  }

  /** Starts a time limit now, without waiting for the first move. One that is running goes on. */
  startClock(): void {
    this.#game.board.startClock();
  }

  /**
   * Plays on from a record, a link, a position or another 2048's save or replay.
   * Gives the aids that the text itself had, to which the game adds "loaded".
   */
  async load(text: string, options: LoadOptions = {}): Promise<{ aids: Aid[] }> {
    const [turn, branch] = [++this.#loadsStarted, Boolean(checkOptions(options).branch)];
    await this.ready;
    const replay = await readGame(text);
    if (turn < this.#lastLoadDone) {
      replay.free();
      throw withCode(new Error("A later call of load() has replaced this one."), "load-replaced");
    }
    this.#lastLoadDone = turn;
    return { aids: this.#game.board.load(replay, { branch }) };
  }
}
