import type { RawTable } from "#board";
import type { Labels } from "../labels.js";
import type { Pilot } from "./pilot.js";

/** The way to one board's coach. Its code loads on first use. */
export class Bell {
  #pilot: Pilot | undefined;
  #isClosed = false;

  constructor(
    private readonly host: HTMLElement,
    private readonly table: RawTable,
    private readonly labels: () => Labels,
  ) {}

  async ring(): Promise<Pilot> {
    if (this.#pilot) return this.#pilot;
    const { Pilot } = await import("./pilot.js");
    if (this.#isClosed) throw new Error("The game has left the page.");
    return (this.#pilot ??= new Pilot(this.host, this.table, this.labels));
  }

  /** Passes on a wish of the player's, or news of the game, which matters only to autoplay. */
  tell(news: string, isWish = false): void {
    if (news === "stop") this.host.removeAttribute("autoplay");
    else if (this.#pilot) this.#pilot.hear(news);
    else if (isWish || this.host.hasAttribute("autoplay")) {
      this.ring().then(
        (pilot) => pilot.hear(news),
        () => {
          if (this.#isClosed) return;
          this.host.removeAttribute("autoplay");
          this.table.warn("coachFailed");
        },
      );
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#pilot?.close();
  }
}
