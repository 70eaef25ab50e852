import { test } from "../support/fixtures.js";
import { findAccessFaults } from "./access.js";
import { findLargeTextFaults, findSizeFaults } from "./fit.js";
import { TOURS } from "./list.js";
import { findTextFaults } from "./text.js";
import { USUAL_LANGUAGES, walk } from "./walk.js";
import { findUntranslatedText, speak } from "./words.js";

for (const tour of Object.keys(TOURS)) {
  test(`every screen is translated, fits and is accessible: ${tour}`, ({ page }) =>
    walk(page, tour, async () => {
      const untranslated = await findUntranslatedText(page);
      await speak(page, "en");
      return [
        ...untranslated,
        ...(await findLargeTextFaults(page)),
        ...(await findTextFaults(page, USUAL_LANGUAGES)),
        ...(await findSizeFaults(page)),
        ...(await findAccessFaults(page)),
      ];
    }));
}
