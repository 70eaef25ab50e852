// Whether the judge's grades are true, on the boards that can be solved exactly.
import { runExample } from "./example.js";
import { report } from "./report.js";

/** @type {Record<string, number>} From public solvers. */
const PERFECT_SCORES = { "2x4": 2641.9, "3x3": 5468.5 };

/** @param {string} line One size's figures, as crates/coach/examples/oracle prints them. */
function reportSize(line) {
  const { size, perfectScore, moves, mistakes, costly, ...found } = JSON.parse(line);
  report(`${size}: perfect play's mean score`, {
    ours: perfectScore,
    baseline: PERFECT_SCORES[size],
    reach: "1×",
  });
  report(`  of ${mistakes} mistakes and blunders, lose under 1%, %`, {
    ours: (100 * found.harmlessMistakes) / mistakes,
    reach: "10 at most",
  });
  report(`  of ${costly} moves that lose 15%, a mistake or worse, %`, {
    ours: (100 * found.costlyMistakes) / costly,
    reach: "90",
  });
  report("  of the same, below Good, %", { ours: (100 * found.costlyBelowGood) / costly });
  report(`  the median of ${moves} verdicts, native ms`, { ours: found.medianMs });
  report("  the 99th percentile, native ms", { ours: found.slowMs });
}

export default function benchOracle() {
  for (const line of runExample("oracle")) reportSize(line);
}
