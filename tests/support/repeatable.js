// Pages draw their games from a seed in place of the system's random numbers, so a failure repeats.
import assert from "node:assert/strict";

const SEED = Number(process.env.TEST_SEED ?? 0);
assert.ok(Number.isSafeInteger(SEED) && SEED >= 0, "TEST_SEED is a whole number");

function seedRandomValues(seed) {
  // Each page load needs numbers of its own, or two tabs' games would get the same id.
  let visit = 0;
  try {
    visit = Number(/visit=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
    document.cookie = `visit=${visit}; path=/`;
  } catch {
    // A sandboxed frame has no cookies, and no storage for ids to meet in.
  }
  // Knuth's 64-bit linear congruential generator, of which only the top byte is used.
  let state = (BigInt(seed) << 32n) + BigInt(visit);
  crypto.getRandomValues = (bytes) => {
    for (let at = 0; at < bytes.length; at++) {
      state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
      bytes[at] = Number(state >> 56n);
    }
    return bytes;
  };
}

export const makeRepeatable = (context) => context.addInitScript(seedRandomValues, SEED);
