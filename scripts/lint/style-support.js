import doiuse from "doiuse";
import postcss from "postcss";
import { OLDEST } from "../lib/browsers.js";

/** Features that an older browser can do without, by their names on caniuse.com. */
const HARMLESS = /** @type {const} */ ([
  // Only Safari on a Mac lacks it, and that has no touch screen.
  "css-touch-action",
  "css-resize",
  "css-scrollbar",
]);

/**
 * What this CSS uses that one of the oldest browsers lacks altogether.
 * @param {string} css
 */
export async function unsupportedCss(css) {
  /** @type {Set<string>} */
  const faults = new Set();
  const check = doiuse({
    browsers: Object.entries(OLDEST).map(([name, version]) => `${name} ${version}`),
    ignore: [...HARMLESS],
    onFeatureUsage({ feature, featureData }) {
      if (featureData?.missing) faults.add(`${feature} is not in ${featureData.missing}.`);
    },
  });
  await postcss([check]).process(css, { from: undefined });
  return [...faults];
}
