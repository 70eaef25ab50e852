import { leftPage } from "../engine/errors.js";
import type { Direction } from "../engine/types.js";
import type { ReviewOptions } from "./options.js";
import { releaseWorker, useWorker, type CoachWorker } from "./shared-worker.js";
import type { AskedBoard, Hint, Progress, Review, ReviewedMove } from "./types.js";

let reviewsOpened = 0;

const boardArguments = ({ cells, rows, columns }: AskedBoard): [number[], string] => [
  cells,
  `${rows}x${columns}`,
];

/** One element's use of the page's coach. It lasts as long as the element is on the page. */
export class CoachClient {
  #worker: CoachWorker | undefined;

  get isReady(): boolean {
    return this.#worker?.isReady ?? false;
  }

  /** If `signal` cancels the wait, the download goes on, since the next question will need it. */
  load(onProgress: (progress: Progress) => void, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    const worker = (this.#worker = useWorker(this));
    return new Promise((resolve, reject) => {
      const abort = (): void => reject(signal?.reason as Error);
      signal?.addEventListener("abort", abort);
      worker
        .ready((done) => onProgress({ stage: "download", done }))
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  close(): void {
    this.#worker = undefined;
    releaseWorker(this);
  }

  get #loaded(): CoachWorker {
    if (!this.#worker) throw leftPage();
    return this.#worker;
  }

  hint(board: AskedBoard, averageMs?: number): Promise<Hint | undefined> {
    return this.#loaded.call((coach) => coach.hint(...boardArguments(board), averageMs));
  }

  judge(board: AskedBoard, direction: Direction): Promise<ReviewedMove> {
    return this.#loaded.call((coach) => coach.judge(...boardArguments(board), direction));
  }

  /** Some of the board's mistakes, far sooner than their verdicts. */
  slowMistakes(board: AskedBoard): Promise<Direction[]> {
    return this.#loaded.call((coach) => coach.slowMistakes(...boardArguments(board)));
  }

  async review(record: string, { signal, onProgress }: ReviewOptions): Promise<Review> {
    signal?.throwIfAborted();
    const [worker, id] = [this.#loaded, reviewsOpened++];
    const moves: ReviewedMove[] = [];
    // Not every value can be sent to a worker, which refuses all but text.
    await worker.call((coach) => coach.openReview(id, typeof record === "string" ? record : null));
    try {
      for (;;) {
        const { review, done } = await worker.call((coach) => coach.advanceReview(id));
        signal?.throwIfAborted();
        for (const move of review.moves) moves.push(move);
        onProgress?.({ stage: "review", done, review: { ...review, moves: [...moves] } });
        if (done === 1) return { ...review, moves };
      }
    } finally {
      // A worker that has closed took the review with it.
      worker.call((coach) => coach.closeReview(id)).catch(() => {});
    }
  }
}
