/** @param {number[]} values */
export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** @param {number[]} values */
export const meanOf = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number[]} values */
export function standardError(values) {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
}

/** @param {number} value */
const rounded = (value) =>
  value.toLocaleString(
    "en",
    value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );

/**
 * Prints one figure, with its ratio to the baseline where there is one.
 * @param {string} figure
 * @param {{ ours: number, baseline?: number, error?: number, reach?: string }} measured
 */
export function report(figure, { ours, baseline, error, reach }) {
  const columns = [
    figure.padEnd(58),
    (rounded(ours) + (error === undefined ? "" : ` ± ${rounded(error)}`)).padStart(17),
    baseline === undefined ? "" : `baseline ${rounded(baseline)}, ${rounded(ours / baseline)}×`,
    reach ? `(reach: ${reach})` : "",
  ];
  console.log(columns.filter(Boolean).join("  "));
}

/**
 * @param {() => unknown} work
 * @returns {number} Milliseconds.
 */
export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}
