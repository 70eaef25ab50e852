// What axe finds on a screen.
import axe from "axe-core";
import { DESKTOP, PHONE, resize } from "./window.js";

const COLOURS_ONLY = { runOnly: ["color-contrast"] };

/** Each layout and each palette meets every rule once. The usual look comes last, and so stays. */
const LOOKS = [
  { size: PHONE, look: { palette: "prism", theme: "dark" } },
  { size: DESKTOP, look: { palette: "prism", theme: "light" }, options: COLOURS_ONLY },
  { size: DESKTOP, look: { palette: "classic", theme: "dark" }, options: COLOURS_ONLY },
  { size: DESKTOP, look: { palette: "classic", theme: "light" } },
];

export async function findAccessFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const faults = [];
  for (const { size, look, options } of LOOKS) {
    await resize(page, size);
    faults.push(...(await page.evaluate(findViolations, { look, options })));
  }
  return faults;
}

/** Runs in the page. */
async function findViolations({ look, options }) {
  Object.assign(game, look);
  Object.assign(document.documentElement.dataset, look);
  const animations = [...document.getAnimations(), ...game.shadowRoot.getAnimations()];
  await Promise.allSettled(animations.map((each) => each.finished));
  const { violations } = await window.axe.run({ resultTypes: ["violations"], ...options });
  const where = `${look.theme} ${look.palette}, ${innerWidth} px`;
  return violations.map(({ id, nodes }) => `${where}: ${id}: ${nodes.map(({ target }) => target)}`);
}
