import type { Review } from "../../element/index.js";
import { game } from "../game.js";
import { button, say } from "./dialogs.js";
import { Meter } from "./meter.js";

/** The viewer's "Review" button, which cancels while it works and retries after a failure. */
export class Reviewer {
  readonly meter = new Meter();
  readonly button = button("Review", () => (this.#running ? this.cancel() : this.start()));
  #running: AbortController | undefined;

  constructor(
    private readonly record: string,
    private readonly show: (review: Review) => void,
  ) {}

  async start(): Promise<void> {
    const { signal } = (this.#running = new AbortController());
    const onProgress: Meter["show"] = (progress) => signal.aborted || this.meter.show(progress);
    this.button.textContent = "Cancel review";
    say("");
    onProgress({ stage: "review", done: 0 });
    try {
      const review = await game.review({ record: this.record, onProgress, signal });
      this.#rest("Review");
      this.show(review);
    } catch (error) {
      if (signal.aborted) return;
      this.#rest("Retry review");
      throw error;
    }
  }

  cancel(): void {
    this.#running?.abort();
    this.#rest("Review");
  }

  #rest(label: string): void {
    this.#running = undefined;
    this.meter.hide();
    this.button.textContent = label;
  }
}
