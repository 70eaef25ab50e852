// The coach's thread. It answers each call in turn, and a review comes as many short calls.
import { RawCoach, RawReview, startWith } from "#engine";

/** Short enough that a hint which waits behind a slice is still prompt. */
const SLICE_MS = 25;

let coach: RawCoach;
const reviews = new Map<number, RawReview>();

const calls = {
  start: (wasm: Uint8Array<ArrayBuffer>): void => startWith(wasm),

  read(file: Uint8Array): void {
    coach = RawCoach.read(file);
  },

  hint: (cells: Float64Array, size: string, ms: number): Float32Array =>
    coach.hint(cells, size, undefined, ms),

  openReview(id: number, text: string): void {
    reviews.set(id, RawReview.start(text));
  },

  advanceReview(id: number): { numbers: Float32Array; length: number; accuracy: number } {
    const review = reviews.get(id);
    if (!review) throw new Error("This review has been closed.");
    return {
      numbers: review.advance(coach, SLICE_MS),
      length: review.length(),
      accuracy: review.accuracy(),
    };
  },

  closeReview(id: number): void {
    reviews.get(id)?.free();
    reviews.delete(id);
  },
};

export type Calls = typeof calls;
export type Reply = { result: unknown } | { error: string };

addEventListener("message", ({ data: [name, values] }: MessageEvent<[keyof Calls, unknown[]]>) => {
  try {
    postMessage({
      result: (calls[name] as (...values: unknown[]) => unknown)(...values),
    } satisfies Reply);
  } catch (error) {
    postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies Reply);
  }
});

// A message that came before this line might have been lost.
postMessage({ result: undefined } satisfies Reply);
