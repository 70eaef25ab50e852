/** What the game plays on without. */
export type Part = "layers" | "sounds" | "faces";

/** The parts that have failed to download. The player is told once, and Retry asks for them all. */
export class MissingParts {
  #retries = new Map<Part, () => void>();

  constructor(
    private readonly show: (retry: () => void) => void,
    private readonly hide: () => void,
  ) {}

  /** A part that `isNeeded` just now is told of again, even if the player has dismissed that. */
  add(part: Part, retry: () => void, isNeeded = false): void {
    const isNews = !this.#retries.has(part);
    this.#retries.set(part, retry);
    if (isNews || isNeeded) this.show(() => this.#retryAll());
  }

  /** One part's arrival shows that the connection is back. */
  arrived(part: Part): void {
    if (!this.#retries.delete(part)) return;
    this.hide();
    this.#retryAll();
  }

  #retryAll(): void {
    const retries = [...this.#retries.values()];
    this.#retries.clear();
    for (const retry of retries) retry();
  }
}
