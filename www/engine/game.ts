import { Game as WasmGame, startNow } from "#engine";
import { badArgument } from "./errors.js";
import type { Aid, Direction, RuleOptions, Size } from "./types.js";

export interface GameOptions extends RuleOptions {
  size?: Size;
  /** A whole number from 0 to 2^53 - 1. */
  seed?: number;
  /** Start from exactly this position: tile values in reading order, 0 for empty. */
  cells?: ArrayLike<number>;
}

/** A game of 2048, with no DOM. One seed and the same moves give the same game everywhere. */
export class Game {
  #raw: WasmGame | undefined;

  constructor(options: GameOptions = {}) {
    startNow();
    this.#raw = options instanceof WasmGame ? options : new WasmGame(options);
  }

  /** Reads a record, a link, a position, a save of the original 2048 or a 2048verse replay. */
  static parse(text: string): Game {
    startNow();
    return new Game(WasmGame.parse(text));
  }

  get #game(): WasmGame {
    if (!this.#raw) throw badArgument(new Error("This game has been freed."));
    return this.#raw;
  }

  /** False if nothing moved, and so nothing spawned. */
  move(direction: Direction): boolean {
    return this.#game.move(direction);
  }

  /** The directions that `move` would take, clockwise from up. */
  legalMoves(): Direction[] {
    return this.#game.legalMoves();
  }

  /** The position, score and rules, with other coming tiles: a fresh seed unless one is given. */
  clone(options: { seed?: number } = {}): Game {
    return new Game(this.#game.clone(options));
  }

  undo(): boolean {
    return this.#game.undo();
  }

  redo(): boolean {
    return this.#game.redo();
  }

  /** Goes to any move from `firstMove` to `length`. */
  seek(move: number): void {
    this.#game.seek(move);
  }

  /** Tile values in reading order, 0 for empty. */
  get cells(): number[] {
    return this.#game.cells;
  }

  get rows(): number {
    return this.#game.rows;
  }

  get columns(): number {
    return this.#game.columns;
  }

  /** The winning tile. */
  get goal(): number {
    return this.#game.goal;
  }

  get moveLimit(): number | undefined {
    return this.#game.moveLimit;
  }

  /** In seconds. A `Game` has no clock: it is over by time only if its record says so. */
  get timeLimit(): number | undefined {
    return this.#game.timeLimit;
  }

  get seed(): number {
    return this.#game.seed;
  }

  get score(): number {
    return this.#game.score;
  }

  get won(): boolean {
    return this.#game.won;
  }

  get over(): boolean {
    return this.#game.over;
  }

  get aids(): Aid[] {
    return this.#game.aids;
  }

  /** Whether the seed made every tile, the first two included. */
  get fromSeed(): boolean {
    return this.#game.fromSeed;
  }

  /** The game up to the current move, as URL-safe text. */
  get record(): string {
    return this.#game.record;
  }

  /** The move count at the record's start: 0, unless it began in mid-game. */
  get firstMove(): number {
    return this.#game.firstMove;
  }

  /** The number of moves made. */
  get moves(): number {
    return this.#game.moves;
  }

  /** The number of moves made, with those undone. */
  get length(): number {
    return this.#game.length;
  }

  /** The position as lines of numbers. */
  toRows(): string {
    return this.#game.toRows();
  }

  /** The position as 16 hex digits, if it is 4×4 with no tile past 32768. */
  toHex(): string | undefined {
    return this.#game.toHex();
  }

  /** What `console.log` shows in Node, Deno and Bun. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    if (!this.#raw) return "Game (freed)";
    return `Game: ${this.score} points in ${this.moves} moves\n${this.toRows()}`;
  }

  /** Releases the game's memory now. Only a loop that never yields to the collector needs it. */
  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }
}
