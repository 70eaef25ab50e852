import { checkDirection, checkOptions, usualGoal, type RawGameState } from "#board";
import type { CoachOptions, ReviewOptions } from "../coach/options.js";
import type { Hint, Review } from "../coach/types.js";
import { badArgument, withCode } from "../engine/errors.js";
import type { Aid, Direction, Rules, Size } from "../engine/types.js";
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
import { follow, readGame } from "./other-games.js";
import { colouredTiles } from "./tiles.js";
import type { NewGameOptions } from "./wanted-game.js";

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

/**
 * The game 2048.
 *
 * @tag game-2048
 * @fires {GameEventMap["game-start"]} game-start - A new, loaded or resumed game takes the board
 * @fires {GameEventMap["game-move"]} game-move - A move is made, other than by redo
 * @fires {GameEventMap["game-win"]} game-win - A move makes the first goal tile
 * @fires {GameEventMap["game-over"]} game-over - The game ends
 * @fires {GameEventMap["game-warning"]} game-warning - A warning holds a move back
 * @fires {GameEventMap["game-change"]} game-change - The game changes, here or in another tab
 * @fires {GameEventMap["game-error"]} game-error - Storage, an attribute, a download or the coach fails
 * @slot header - After the scores
 * @slot actions - At the end of the toolbar
 * @slot status - In the line under the board
 * @slot win - Among the buttons of the win's card
 * @slot game-over - Among the buttons of the result
 * @csspart game - The whole game
 * @csspart header - The title and the scores
 * @csspart title - The title
 * @csspart tally - A score with its name
 * @csspart timer - The clock and the move count
 * @csspart board - The board
 * @csspart square - A square under the tiles
 * @csspart tile - A tile
 * @csspart advice - The hint's marks on the board
 * @csspart reason - The coach's sentence
 * @csspart note - The coach's progress
 * @csspart overlay - The win and the result
 * @csspart status - The line under the board
 * @csspart toast - A problem
 * @csspart legend - The prism palette's legend
 * @csspart kind - The name of a kind of game
 * @csspart toolbar - The row of buttons
 * @csspart pad - The direction buttons
 * @csspart button - Any button
 * @cssprop --game-2048-board - The board's background
 * @cssprop --game-2048-square - An empty square's background
 * @cssprop --game-2048-panel - The background of scores, buttons and cards
 * @cssprop --game-2048-text - The text's colour
 * @cssprop --game-2048-muted-text - The colour of lesser text
 * @cssprop --game-2048-accent - The main button and focus rings
 * @cssprop --game-2048-accent-text - Text on the accent
 * @cssprop --game-2048-radius - The corners' radius
 * @cssprop --game-2048-font - The font family
 * @cssprop --game-2048-font-size - The size of type
 */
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
  #library = lazyLibrary(
    async () => (await this.#whenReady()).library.load(),
    (settled) => void (this.#resumed = settled),
  );
  /** A `load` waits for an earlier `library.resume`, which would else replace its game. */
  #resumed: Promise<unknown> | undefined;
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
    return this.#state?.cells.slice() ?? [];
  }

  /** The number of rows. */
  get rows(): number {
    return this.#state?.rows ?? 0;
  }

  /** The number of columns. */
  get columns(): number {
    return this.#state?.columns ?? 0;
  }

  /** The score now. */
  get score(): number {
    return this.#state?.score ?? 0;
  }

  /** Those of the game on the board, which need not be the attributes'. */
  get rules(): Rules {
    const { goal = 0, moveLimit, timeLimit } = this.#state ?? {};
    const size = `${this.rows}x${this.columns}` as const;
    return { size, goal, moveLimit: moveLimit || undefined, timeLimit: timeLimit || undefined };
  }

  /** The values of the tiles that have colours of their own, smallest first. */
  get tiles(): number[] {
    return this.#state ? colouredTiles() : [];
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

  /** Whether the board holds the goal tile or a larger one. */
  get won(): boolean {
    return this.#state?.won ?? false;
  }

  /** Whether no move is left, or a limit has been reached. */
  get over(): boolean {
    return this.#state?.over ?? false;
  }

  /** The help that the game has ever had. */
  get aids(): Aid[] {
    return this.#state?.aids.slice() ?? [];
  }

  /** What kind of game it is. */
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
    return this.#state?.daily;
  }

  /** Whether `undo()` can be used now. */
  get canUndo(): boolean {
    return this.#state?.canUndo ?? false;
  }

  /** Whether `redo()` can be used now. */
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
    this.#lifecycle.setFaces(checkFaces(faces ?? {}, this.#state !== undefined));
  }

  /** False if nothing moved, and so nothing spawned. */
  move(direction: Direction): boolean {
    return this.#game.board.play(String(direction));
  }

  /** A move of a game that is played elsewhere, with the tile that appeared there. */
  follow(direction: Direction, tile: NewTile): boolean {
    return follow(this.#game.board, String(direction), tile);
  }

  /** Draws an arrow on the board, until the board changes. */
  point(direction: Direction): void {
    const { view } = this.#game;
    checkDirection(String(direction));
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
    if (!this.#state) await this.ready;
    checkOptions(options);
    const asked = this.cells.join();
    const coach = await this.#game.coach.load();
    return asked === this.cells.join() ? coach.hint(options) : undefined;
  }

  /** Grades every move of this game, or of another. It adds no aid. */
  async review(options: ReviewOptions = {}): Promise<Review> {
    if (!this.#state) await this.ready;
    checkOptions(options);
    const { record = this.record } = options;
    return (await this.#game.coach.load()).review(record, options);
  }

  /** Takes a move back. False if there is none. */
  undo(): boolean {
    return this.#game.board.undo();
  }

  /** Plays an undone move again. False if there is none. */
  redo(): boolean {
    return this.#game.board.redo();
  }

  /** Goes to any move from `firstMove` to `length`, and paints once. */
  seek(move: number): void {
    this.#game.board.seek(move);
  }

  /** Starts a game. */
  newGame(options: NewGameOptions = {}): void {
    this.#game.board.newGame(options);
  }

  /**
   * Returns to the game that was last played with these rules, on this day or against this
   * challenge, and starts one if there is none. With no options, it is the player's own game.
   */
  resume(options: Omit<NewGameOptions, "seed"> = {}): void {
    this.#game.board.resume(options);
  }

  /** The winning tile on a size, where no `goal` is set. */
  usualGoal(size: Size): number {
    return this.#game && usualGoal(size);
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
    const turn = ++this.#loadsStarted;
    await Promise.all([this.ready, this.#resumed]);
    checkOptions(options);
    const replay = await readGame(text);
    if (turn < this.#lastLoadDone) {
      replay.free();
      throw withCode(new Error("A later call of load() has replaced this one."), "load-replaced");
    }
    this.#lastLoadDone = turn;
    return { aids: replay.loadInto(this.#game.board, { branch: Boolean(options.branch) }) };
  }
}
