import { Fact, RawGame, slide as rawSlide, startNow } from "#engine";
import { checkCells, checkCount, checkOptions, checkText, optional } from "./arguments.js";
import { aidsIn, type Aid, type Direction, type Size } from "./types.js";

export interface GameOptions {
  size?: Size;
  /** A whole number from 0 to 2^53 - 1. */
  seed?: number;
  /** Start from exactly this position: tile values in reading order, 0 for empty. */
  cells?: readonly number[];
}

/** The bare rule: the cells after one move, with no new tile, and the score gained. */
export function slide(
  cells: readonly number[],
  direction: Direction,
  size?: Size,
): { cells: number[]; gain: number } {
  startNow();
  const after = Array.from(rawSlide(checkCells(cells), String(direction), optional(size)));
  const gain = after.pop() ?? 0;
  return { cells: after, gain };
}

/** A game of 2048, with no DOM. One seed and the same moves give the same game everywhere. */
export class Game {
  #raw: RawGame | undefined;

  constructor(options: GameOptions = {}) {
    startNow();
    if (options instanceof RawGame) {
      this.#raw = options;
    } else {
      const { size, seed, cells } = checkOptions(options);
      const start = cells === undefined ? undefined : checkCells(cells);
      this.#raw = RawGame.start(optional(size), optional(seed), start);
    }
  }

  /** Reads a record, a link, a position, a save of the original 2048 or a 2048verse replay. */
  static parse(text: string): Game {
    startNow();
    return new Game(RawGame.parse(checkText(text)) as object);
  }

  get #game(): RawGame {
    if (!this.#raw) throw new Error("This game has been freed.");
    return this.#raw;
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

  /** Goes to any move from `firstMove` to `length`. */
  seek(move: number): void {
    this.#game.seek(checkCount(move, "a move number"));
  }

  /** Tile values in reading order, 0 for empty. */
  get cells(): number[] {
    return Array.from(this.#game.cells());
  }

  get rows(): number {
    return this.#game.fact(Fact.Rows);
  }

  get columns(): number {
    return this.#game.fact(Fact.Columns);
  }

  get seed(): number {
    return this.#game.fact(Fact.Seed);
  }

  get score(): number {
    return this.#game.fact(Fact.Score);
  }

  get won(): boolean {
    return this.#game.fact(Fact.Won) > 0;
  }

  get over(): boolean {
    return this.#game.fact(Fact.Over) > 0;
  }

  get aids(): Aid[] {
    return aidsIn(this.#game.fact(Fact.Aids));
  }

  /** Whether the seed made every tile, the first two included. */
  get fromSeed(): boolean {
    return this.#game.fact(Fact.FromSeed) > 0;
  }

  /** The game up to the current move, as URL-safe text. */
  get record(): string {
    return this.#game.record();
  }

  /** The move count at the record's start: 0, unless it began in mid-game. */
  get firstMove(): number {
    return this.#game.fact(Fact.FirstMove);
  }

  /** The number of moves made. */
  get moves(): number {
    return this.#game.fact(Fact.Moves);
  }

  /** The number of moves made, with those undone. */
  get length(): number {
    return this.#game.fact(Fact.Length);
  }

  /** The position as lines of numbers. */
  toRows(): string {
    return this.#game.to_rows();
  }

  /** The position as 16 hex digits, if it is 4×4 with no tile past 32768. */
  toHex(): string | undefined {
    return this.#game.to_hex();
  }

  /** Releases the game's memory now. Only a loop that never yields to the collector needs it. */
  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }
}
