// The line under the board while the coach plays.
import assert from "node:assert/strict";
import { languages } from "../support/locales.js";
import { PHONE, browserTest, read, setAttributes, until } from "../support/site.js";

browserTest("slower and faster go one step, and stop at the ends", async ({ open }) => {
  const page = await open();
  await setAttributes(page, { autoplay: "" });
  await until(page, () => game.moves > 0);
  const seen = [];
  for (const name of ["Slower", "Slower", "Faster", "Faster", "Faster", "Faster", "Slower"]) {
    const button = page.getByRole("button", { name });
    const wasAtEnd = await button.isDisabled();
    await button.click({ force: true });
    seen.push(
      wasAtEnd ? `still ${await read(page, "autoplaySpeed")}` : await read(page, "autoplaySpeed"),
    );
  }
  assert.deepEqual(seen, ["slow", "still slow", "normal", "fast", "max", "still max", "fast"]);
  assert.ok(await page.getByText("Speed: fast").isVisible());
});

browserTest(
  "its words and buttons fit a small phone in every language",
  { ...PHONE, viewport: { width: 360, height: 640 } },
  async ({ open }) => {
    const page = await open();
    // A past day's game has the most to say.
    await page.evaluate(() => game.newGame({ daily: "2026-03-04" }));
    await setAttributes(page, { autoplay: "", "autoplay-speed": "slow" });
    await until(page, () => game.moves > 0);
    const cut = [];
    for (const tag of ["en", ...languages()]) {
      await setAttributes(page, { locale: tag });
      await until(
        page,
        (tag) => (game.shadowRoot.querySelector(".game").lang || "en") === tag,
        tag,
      );
      const faults = await page.evaluate(() => {
        const find = (name) => game.shadowRoot.querySelector(`.status ${name}`);
        const line = game.shadowRoot.querySelector(".status").getBoundingClientRect();
        return [".speed", ".status-text", ".slower", ".faster", ".stopAutoplay"].filter((name) => {
          const { top, right, bottom, left, width } = find(name).getBoundingClientRect();
          const past = Math.max(
            line.top - top,
            right - line.right,
            bottom - line.bottom,
            line.left - left,
          );
          return width < 24 || past > 1 || find(name).scrollWidth > width + 1;
        });
      });
      cut.push(...faults.map((name) => `${tag} ${name}`));
    }
    assert.deepEqual(cut, []);
  },
);
