// Opens each screen of list.js once, and checks its words, its fit and its accessibility.
import assert from "node:assert/strict";
import { watchCanvas } from "../support/canvas.js";
import { browserTest, settled } from "../support/site.js";
import { findAccessFaults, installAxe } from "./access.js";
import { findLargeTextFaults, findSizeFaults } from "./fit.js";
import { SCREENS } from "./list.js";
import { PSEUDO_TAG, servePseudoLanguage } from "./pseudo-language.js";
import { installTextChecks } from "./text.js";
import { speak, speakPseudo } from "./window.js";
import { findUntranslatedText } from "./words.js";

/** It finds the page in the pseudo-language and a desktop's window, and leaves it so. */
async function findFaults(page) {
  const faults = await findUntranslatedText(page);
  await speak(page, "en");
  for (const find of [findLargeTextFaults, findSizeFaults, findAccessFaults])
    faults.push(...(await find(page)));
  await speakPseudo(page);
  return faults;
}

browserTest(
  "every screen is translated, fits and is accessible",
  { reducedMotion: "reduce", timeout: 1_200_000 },
  async ({ open, context, t }) => {
    // The daily game's tiles follow the date.
    await context.clock.setSystemTime(new Date("2026-12-29T12:00:00Z"));
    await servePseudoLanguage(context);
    await watchCanvas(context);
    const page = await open(`?lang=${PSEUDO_TAG}`);
    // A review is a long search.
    page.setDefaultTimeout(120_000);
    await installAxe(page);
    await installTextChecks(page);
    for (const { name, reach, shows } of SCREENS) {
      await reach(page);
      await page.locator(shows).first().waitFor();
      await settled(page);
      await t.test(name, async () => assert.deepEqual(await findFaults(page), []));
    }
  },
);
