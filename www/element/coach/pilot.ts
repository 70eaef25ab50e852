import { Fact, type RawTable } from "#board";
import type { Labels } from "../labels.js";
import { Mentor, Unavailable } from "./mentor.js";

/** From one move to the next, and the coach's share of that, in milliseconds. */
const PACES = {
  slow: { gap: 700, thought: 20 },
  normal: { gap: 250, thought: 20 },
  fast: { gap: 60, thought: 10 },
  max: { gap: 0, thought: 1 },
};
type Speed = keyof typeof PACES;
const SPEEDS = Object.keys(PACES) as Speed[];

/** The coach's buttons and the `autoplay` attribute. */
export class Pilot {
  readonly mentor: Mentor;
  #host: HTMLElement;
  #isClosed = false;
  #isFlying = false;
  /** The player's autoplay ends with their game. The host's waits for the next one. */
  #isPlayers = false;
  #failedWish = "hint";

  constructor(host: HTMLElement, table: RawTable, labels: () => Labels) {
    this.#host = host;
    this.mentor = new Mentor(table, labels);
  }

  close(): void {
    this.#isClosed = true;
    this.mentor.close();
  }

  /** Takes one of the player's wishes, or the name of an event of the game. */
  hear(news: string): void {
    const host = this.#host;
    if (news === "hint") {
      host.removeAttribute("autoplay");
      this.mentor.hint().catch((error: unknown) => this.#fail(error, "hint"));
    } else if (news === "autoplay") {
      this.#isPlayers = host.toggleAttribute("autoplay");
    } else if (news === "speed") {
      host.setAttribute("autoplay-speed", SPEEDS[SPEEDS.indexOf(this.#speed) + 1] ?? "slow");
    } else if (news === "retry") {
      this.hear(this.#failedWish);
    } else if (this.#isPlayers && (news === "game-over" || news === "game-start")) {
      host.removeAttribute("autoplay");
    }
    this.#isPlayers &&= host.hasAttribute("autoplay");
    if (!this.#isFlying && this.#shouldFly) void this.#fly();
  }

  get #speed(): Speed {
    return SPEEDS.find((speed) => speed === this.#host.getAttribute("autoplay-speed")) ?? "normal";
  }

  get #shouldFly(): boolean {
    const isWanted = this.#host.hasAttribute("autoplay") && !this.#host.hasAttribute("strict");
    return isWanted && !this.#isClosed && !this.mentor.table.fact(Fact.Over);
  }

  async #fly(): Promise<void> {
    const { mentor } = this;
    this.#isFlying = true;
    try {
      while (this.#shouldFly) {
        const [{ gap, thought }, start] = [PACES[this.#speed], performance.now()];
        await mentor.consult(
          thought,
          (asked, { direction }) => this.#shouldFly && mentor.table.autoplay(asked, direction),
        );
        if (gap)
          await new Promise((resolve) => setTimeout(resolve, start + gap - performance.now()));
      }
      if (!this.#isClosed) mentor.table.note("");
    } catch (error) {
      if (!this.#isClosed) this.#host.removeAttribute("autoplay");
      this.#fail(error, "autoplay");
    }
    this.#isFlying = false;
  }

  #fail(error: unknown, wish: string): void {
    if (this.#isClosed) return;
    this.#failedWish = wish;
    this.mentor.table.warn(error instanceof Unavailable ? error.label : "coachFailed");
  }
}
