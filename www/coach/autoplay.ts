import { keepScreenAwake } from "../browser/wake-lock.js";
import type { Thought } from "./types.js";

/** From one move to the next, and the coach's share of that, in milliseconds. */
const PACES = {
  slow: { gap: 700, thought: { ms: 20 } },
  normal: { gap: 250, thought: { ms: 20 } },
  fast: { gap: 60, thought: { ms: 10 } },
  max: { gap: 0, thought: { ms: 1, isAverage: true } },
};
type Speed = keyof typeof PACES;
const SPEEDS = Object.keys(PACES) as Speed[];

/** The element's properties that autoplay reads and sets. */
export interface AutoplayHost {
  autoplay: boolean;
  autoplaySpeed: Speed;
  readonly strict: boolean;
  readonly readonly: boolean;
}

export interface AutoplayBoard {
  canMove(): boolean;
  /** Thinks, and plays the move if it is still wanted by then. */
  move(thought: Thought, isWanted: () => boolean): Promise<void>;
  stopped(): void;
  failed(error: unknown, retry: () => void): void;
}

/** The one owner of autoplay. Its state is the host's `autoplay` attribute. */
export class Autoplay {
  #isRunning = false;
  /** The player's autoplay ends with their game. The host's waits for the next one. */
  #isPlayers = false;

  constructor(
    private readonly host: AutoplayHost,
    private readonly board: AutoplayBoard,
  ) {}

  get isOn(): boolean {
    return this.host.autoplay && !this.host.strict;
  }

  toggle(): void {
    this.host.autoplay = !this.host.autoplay;
    this.#isPlayers = this.host.autoplay;
  }

  stop(): void {
    if (this.isOn) this.host.autoplay = false;
  }

  endWithGame(): void {
    if (this.#isPlayers) this.stop();
  }

  /** One step, and none past either end. */
  changeSpeed(change: "slower" | "faster"): void {
    const next = SPEEDS[SPEEDS.indexOf(this.host.autoplaySpeed) + (change === "slower" ? -1 : 1)];
    if (next) this.host.autoplaySpeed = next;
  }

  /** Follows a change of the attributes or of the game. */
  update(): void {
    this.#isPlayers &&= this.host.autoplay;
    if (!this.#isRunning && this.#shouldRun()) void this.#run();
  }

  #shouldRun = (): boolean => this.isOn && this.board.canMove();

  async #run(): Promise<void> {
    this.#isRunning = true;
    // A host's autoplay may be decoration, which nobody is watching.
    const wake = new AbortController();
    if (!this.host.readonly) keepScreenAwake(wake.signal);
    try {
      while (this.#shouldRun()) {
        const [{ gap, thought }, start] = [PACES[this.host.autoplaySpeed], performance.now()];
        await this.board.move(thought, this.#shouldRun);
        if (gap)
          await new Promise((resolve) => setTimeout(resolve, start + gap - performance.now()));
      }
      this.board.stopped();
    } catch (error) {
      const isPlayers = this.#isPlayers;
      if (this.board.canMove()) this.stop();
      this.board.failed(error, () => {
        this.host.autoplay = true;
        this.#isPlayers = isPlayers;
      });
    }
    wake.abort();
    this.#isRunning = false;
  }
}
