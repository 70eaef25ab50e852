// One try at an endgame: the moves on its board, and what the solver makes of them.
import { signal } from "@preact/signals";
import { Endgame as Rules, Game, type Chances } from "game-2048-element/engine";
import type { Direction, Game2048Element } from "game-2048-element/lazy";
import { attempt } from "../ui/feedback.js";
import type { Endgame } from "./endgames.js";
import type { Solver } from "./solver.js";

const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];
/** A move that costs less, in points of percent, is not worth a word. */
const LEAST_SLIP = 1;
/** A second press that comes sooner was made before its warning could be read. */
const READING_MS = 400;

interface Move {
  /** The number of moves before it. */
  at: number;
  cells: number[];
  played: Direction;
}

export interface Slip extends Move {
  best: Direction;
  before: number;
  after: number;
}

/** Chances and skill are in percent. */
export interface TryState {
  legal: Direction[];
  /** Of winning from the board on show, once that is solved. */
  chance?: number;
  /** The last one that has not been taken back. */
  slip?: Slip;
  /** A move that would have lost, and was put back. */
  held?: Direction;
  end?: "won" | "lost";
  /** At the end, once every move has been judged. */
  skill?: number;
}

function bestOf(chances: Chances): [Direction, number] {
  const all = DIRECTIONS.map((way): [Direction, number] => [way, 100 * (chances[way] ?? 0)]);
  return all.reduce((best, each) => (each[1] > best[1] ? each : best));
}

export function cellsOf({ hex }: Endgame): number[] {
  const game = Game.parse(hex);
  const { cells } = game;
  game.free();
  return cells;
}

export class EndgameTry {
  readonly state = signal<TryState>({ legal: [] });
  #start: number[];
  #cells: number[];
  #unjudged: Move[] = [];
  /** The share of the chance that the judged moves kept. One that was taken back still counts. */
  #kept = 1;
  #heldAt = 0;
  #hasSlipped = false;
  #judging = Promise.resolve();

  constructor(
    private readonly board: Game2048Element,
    private readonly endgame: Endgame,
    private readonly solver: Solver,
    private readonly ended: AbortSignal,
  ) {
    this.#start = this.#cells = cellsOf(endgame);
  }

  /** With no seed, the tiles are fresh. */
  async begin(seed?: number): Promise<void> {
    const { board, ended } = this;
    const game = new Game({ cells: this.#start, seed });
    const { record } = game;
    game.free();
    board.readonly = true;
    await board.load(record);
    if (ended.aborted) return;
    const onMove = ({ detail }: CustomEvent<{ direction: Direction }>): void =>
      this.#take(detail.direction);
    board.addEventListener("game-move", onMove, { signal: ended });
    // The board is strict, and would keep the undo keys to no effect.
    const onKey = ({ key }: KeyboardEvent): unknown => /^[zu]$/i.test(key) && this.takeBack();
    addEventListener("keydown", onKey, { capture: true, signal: ended });
    const unsubscribe = this.solver.status.subscribe(() => this.#judgeSoon());
    ended.addEventListener("abort", unsubscribe);
    this.#show();
    // So that every key which moves in a game moves here.
    board.focus({ preventScroll: true });
  }

  /** In percent. Undefined until a slip has shown the player a better move. */
  get skillAfterSlip(): number | undefined {
    return this.#hasSlipped ? 100 * this.#kept : undefined;
  }

  takeBack(): void {
    const { slip, end } = this.state.value;
    if (!slip || end === "won") return;
    this.board.seek(slip.at);
    this.#update({ slip: undefined });
    this.#show();
    this.board.point(slip.best);
    this.board.focus({ preventScroll: true });
  }

  #update(change: Partial<TryState>): void {
    this.state.value = { ...this.state.peek(), ...change };
  }

  #outcome(direction: Direction): ReturnType<typeof Rules.outcome> {
    return Rules.outcome(this.#start, this.endgame.tile, this.#cells, direction);
  }

  #mark(): void {
    this.board.mark([this.#start.indexOf(this.endgame.tile)]);
  }

  /** Follows the board to a position that the endgame has reached. */
  #show(): void {
    this.#cells = this.board.cells;
    this.#mark();
    const legal = DIRECTIONS.filter((direction) => this.#outcome(direction));
    this.#end(legal.every((way) => this.#outcome(way) === "loses") ? "lost" : undefined, legal);
  }

  #end(end: TryState["end"], legal: Direction[] = []): void {
    this.board.readonly = end !== undefined;
    this.#update({ end, legal: end ? [] : legal, held: undefined, skill: undefined });
    this.#judgeSoon();
  }

  #take(played: Direction): void {
    const outcome = this.#outcome(played);
    const isRepeat = this.state.value.held === played;
    if (outcome === "loses" && (!isRepeat || performance.now() < this.#heldAt + READING_MS)) {
      this.#heldAt = performance.now();
      this.board.undo();
      this.#mark();
      return this.#update({ held: played });
    }
    this.#unjudged.push({ at: this.board.moves - 1, cells: this.#cells, played });
    if (outcome === "goes-on") this.#show();
    else this.#end(outcome === "wins" ? "won" : "lost");
  }

  #judgeSoon(): void {
    this.#judging = this.#judging.then(() => this.#judge());
    attempt(() => this.#judging);
  }

  async #judge(): Promise<void> {
    if (this.solver.status.peek() !== "solved" || this.ended.aborted) return;
    for (let move = this.#unjudged.shift(); move; move = this.#unjudged.shift()) {
      const chances = await this.solver.chances(move.cells);
      const [[best, before], after] = [bestOf(chances), 100 * (chances[move.played] ?? 0)];
      if (before > 0) this.#kept *= after / before;
      // A move that had been played after a slip, and went with it, is no longer on the board.
      if (before - after < LEAST_SLIP || move.at >= this.board.moves) continue;
      this.#hasSlipped = true;
      this.#update({ slip: { ...move, best, before, after } });
    }
    const [cells, { end }] = [this.#cells, this.state.peek()];
    if (end) return this.#update({ chance: end === "won" ? 100 : 0, skill: 100 * this.#kept });
    const [, chance] = bestOf(await this.solver.chances(cells));
    if (cells !== this.#cells || this.state.peek().end || this.ended.aborted) return;
    this.#update({ chance });
    if (chance === 0) this.#end("lost");
  }
}
