import type { Library } from "../library/types.js";

const CALLS = [
  "games",
  "ranking",
  "stats",
  "days",
  "record",
  "firstTry",
  "resume",
  "remove",
  "clear",
  "export",
  "import",
  "keepReview",
  "mistakes",
  "answer",
] as const;

/**
 * The element's `library`. Each call waits for the code to load, and for the calls before it.
 * `onResume` is given a promise that the game is on the board, or has been refused.
 */
export function lazyLibrary(
  load: () => Promise<Library>,
  onResume: (settled: Promise<unknown>) => void,
): Library {
  let last: Promise<unknown> = Promise.resolve();
  const calls = CALLS.map((name) => [
    name,
    (first: never, second: never) => {
      const before = last;
      const result = Promise.all([load(), before]).then<unknown>(([library]) =>
        library[name](first, second),
      );
      last = Promise.allSettled([before, result]);
      if (name === "resume") onResume(last);
      return result;
    },
  ]);
  return Object.freeze(Object.fromEntries(calls) as Library);
}
