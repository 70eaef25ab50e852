import { acceptVerdict, runWaiting, setWarnings, unjudgedMove, type RawBoard } from "#board";
import type { CoachClient } from "../coach/client.js";
import type { Direction } from "../engine/types.js";
import type { Host } from "./attributes.js";

/** Has the coach judge each board's moves while the player thinks. Rust holds the mistakes back. */
export class Warner {
  /** The board whose slow mistakes were asked for last. */
  #screened = "";
  #isJudging = false;
  /** After a failure, only the player's Retry or a change of `warn` tries again. */
  #hasFailed = false;
  #isClosed = false;
  #timer: number | undefined;

  constructor(
    private readonly host: Host,
    private readonly board: RawBoard,
    private readonly loadCoach: () => Promise<CoachClient>,
    private readonly fail: (error: unknown, retry: () => void) => void,
  ) {}

  get #isWanted(): boolean {
    const { warn, strict, readonly, autoplay } = this.host;
    return warn && !strict && !readonly && !autoplay && !this.#hasFailed && !this.#isClosed;
  }

  /** Follows a change of the attributes or of the game. */
  update(): void {
    this.#hasFailed &&= this.host.warn;
    if (!this.#isWanted) setWarnings(this.board, false);
    else if (!this.#isJudging) void this.#judgeMoves();
  }

  /** A move that has had no verdict by then is played without one. */
  endWaitAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => runWaiting(this.board), ms);
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
  }

  async #judgeMoves(): Promise<void> {
    this.#isJudging = true;
    try {
      // Moves don't wait for a download.
      const client = await this.loadCoach();
      while (this.#isWanted) {
        setWarnings(this.board, true);
        const direction = unjudgedMove(this.board);
        if (!direction) break;
        await this.#judge(client, direction);
      }
    } catch (error) {
      if (this.#isClosed) return;
      this.#hasFailed = true;
      setWarnings(this.board, false);
      this.fail(error, () => {
        this.#hasFailed = false;
        this.update();
      });
    } finally {
      this.#isJudging = false;
    }
  }

  /** A new board's slow mistakes come first, and then one whole verdict at a time. */
  async #judge(client: CoachClient, direction: Direction): Promise<void> {
    const asked = this.board.state();
    const isNew = asked.position !== this.#screened;
    this.#screened = asked.position;
    const grades = isNew
      ? (await client.slowMistakes(asked)).map((way) => [way, "mistake"] as const)
      : [[direction, (await client.judge(asked, direction)).grade] as const];
    for (const [way, grade] of grades)
      if (!this.#isClosed) acceptVerdict(this.board, asked, way, grade);
  }
}
