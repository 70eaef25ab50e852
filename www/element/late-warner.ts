import { acceptHelp, type RawBoard, type RawGameState } from "#board";
import type { CoachClient } from "../coach/client.js";
import type { Reason } from "../coach/types.js";
import type { Direction } from "../engine/types.js";
import type { Advice } from "./advice.js";
import type { Host } from "./attributes.js";

/** An older mistake is left for the review. */
const MOST_MOVES_AGO = 10;
/** A player who is moving quickly needs this long to notice the words. */
const STAYS_MS = 5000;

/** Tells of a mistake that was played before its warning could be given or read. */
export class LateWarner {
  #told: { move: number; reason: Reason; until: number } | undefined;
  #moves: number;
  /** Counts the changes that were no single move forward, after which no verdict is wanted. */
  #jumps = 0;

  constructor(
    private readonly host: Host,
    private readonly board: RawBoard,
    private readonly advice: Advice,
    private readonly loadCoach: () => Promise<CoachClient>,
  ) {
    this.#moves = board.state().moves;
  }

  /** A failure to load is the warner's to show. */
  check(from: RawGameState, direction: Direction): void {
    this.#judge(from, direction).catch(() => {});
  }

  async #judge(from: RawGameState, direction: Direction): Promise<void> {
    const jumps = this.#jumps;
    const isWanted = (): boolean => {
      const ago = this.#moves - from.moves;
      return jumps === this.#jumps && !this.#told && ago > 0 && ago <= MOST_MOVES_AGO;
    };
    const client = await this.loadCoach();
    if (!isWanted()) return;
    const { grade, reason } = await client.judge(from, direction);
    if (!isWanted() || !reason || grade === "inaccuracy") return;
    if (!acceptHelp(this.board, this.board.state(), "hint")) return;
    this.#told = { move: from.moves, reason, until: performance.now() + STAYS_MS };
    this.advice.warnLate(reason, this.#moves - from.moves, { speaks: true });
  }

  /** Follows a change of the attributes or of the game. */
  update(): void {
    if (!this.host.warn) return void (this.#told = undefined);
    const { moves } = this.board.state();
    if (moves !== this.#moves && moves !== this.#moves + 1) {
      this.#jumps++;
      this.#told = undefined;
    }
    if (moves !== this.#moves && this.#told && performance.now() > this.#told.until)
      this.#told = undefined;
    this.#moves = moves;
    if (this.#told) this.advice.warnLate(this.#told.reason, moves - this.#told.move);
  }

  takeBack(): void {
    if (this.#told) this.board.seek(this.#told.move);
  }
}
