// The coach's thread. It answers each call in turn, and a review comes as many short calls.
import { RawCoach, RawReview, startWith, unpackWeights } from "#coach";
import { expose, transfer } from "comlink";
import type { Direction } from "../engine/types.js";
import type { Hint, ReviewedMove, ReviewStep } from "./types.js";
import { keepErrorCodes } from "./worker-errors.js";

/** Short enough that a hint which waits behind a slice is still prompt. */
const SLICE_MS = 25;

let coach: RawCoach;
const reviews = new Map<number, RawReview>();

const calls = {
  start: (wasm: Uint8Array<ArrayBuffer>): void => startWith(wasm),

  /** Gives the unpacked network, for the page to keep. */
  readWeights(file: Uint8Array): Uint8Array<ArrayBuffer> {
    const network = unpackWeights(file);
    calls.readNetwork(network);
    return transfer(network, [network.buffer]);
  },

  /** False if it is not whole. */
  readNetwork(network: Uint8Array): boolean {
    const read = RawCoach.ofUnpacked(network);
    if (read) coach = read;
    return read !== undefined;
  },

  hint: (cells: number[], size: string, averageMs?: number): Hint | undefined =>
    (averageMs ? coach.autoplayHint(cells, { size }, averageMs) : coach.hint(cells, { size })) as
      Hint | undefined,

  judge: (cells: number[], size: string, direction: string): ReviewedMove =>
    coach.judgeQuickly(cells, { size }, direction) as ReviewedMove,

  slowMistakes: (cells: number[], size: string): Direction[] => coach.slowMistakes(cells, { size }),

  openReview(id: number, text: string | null): void {
    reviews.set(id, RawReview.start(text));
  },

  advanceReview(id: number): ReviewStep {
    const review = reviews.get(id);
    if (!review) throw new Error("This review has been closed.");
    return review.advance(coach, SLICE_MS) as ReviewStep;
  },

  closeReview(id: number): void {
    reviews.get(id)?.free();
    reviews.delete(id);
  },
};

export type CoachCalls = typeof calls;

keepErrorCodes();
expose(calls);
postMessage("listening");
