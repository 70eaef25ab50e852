import { keepScreenAwake } from "../browser/wake-lock.js";

/** From one move to the next, and the coach's mean share of that, in milliseconds. */
const PACES = {
  slow: { gap: 700, averageMs: undefined },
  normal: { gap: 250, averageMs: undefined },
  fast: { gap: 60, averageMs: 5 },
  max: { gap: 0, averageMs: 1 },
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
  /** Thinks, and plays the move if it is still wanted by then. With no time, that is the hint's. */
  move(averageMs: number | undefined, isWanted: () => boolean): Promise<void>;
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
        const [{ gap, averageMs }, start] = [PACES[this.host.autoplaySpeed], performance.now()];
        await this.board.move(averageMs, this.#shouldRun);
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
