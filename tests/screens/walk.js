// Opens each screen of list.js once.
import { expect, test } from "../support/fixtures.js";
import { settled, visit, watchCanvas } from "../support/game.js";
import { TOURS } from "./list.js";
import { DESKTOP, resize } from "./window.js";
import { PSEUDO_TAG, servePseudoLanguage, speakPseudo } from "./words.js";

/** The walk of `npm test` checks that these fit: English, a long language, and Arabic. */
export const USUAL_LANGUAGES = ["en", "ru", "ar"];

/** `findFaults` gets each screen in the pseudo-language, and leaves it in another. */
export async function walk(page, tour, findFaults) {
  test.setTimeout(600_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  // The daily game's tiles follow the date.
  await page.clock.setSystemTime(new Date("2026-12-29T12:00:00Z"));
  await page.addInitScript(watchCanvas);
  await servePseudoLanguage(page);
  await visit(page, `?lang=${PSEUDO_TAG}`);
  for (const { name, reach, shows } of TOURS[tour]) {
    await test.step(name, async () => {
      await reach(page);
      await page.locator(shows).first().waitFor();
      await settled(page);
      expect.soft(await findFaults(), name).toEqual([]);
      await resize(page, DESKTOP);
      await speakPseudo(page);
    });
  }
}
