// A script that loads late fails to download. The player is told, and can try again.
import assert from "node:assert/strict";
import { OPEN_BOARD, WIN_AND_LOSE, browserTest, click, load } from "../support/site.js";
import { read, setAttributes, site, until } from "../support/site.js";

const SAID = "Part of the game failed to download";

/** Opens the site while these scripts fail, until `mend` is called. */
async function openWithout(context, names, path = "") {
  const failing = new RegExp(`/assets/(${names})-.*\\.js`);
  const page = await context.newPage();
  await page.route(failing, (route) => route.abort());
  await page.goto(site.url + path);
  await page.locator("game-2048[data-ready]").waitFor();
  await page.evaluate(() => void (window.game = document.querySelector("game-2048")));
  return { page, mend: () => page.unroute(failing) };
}

browserTest("the menu says that it failed, and opens on Retry", async ({ context }) => {
  const { page, mend } = await openWithout(context, "app", "?lang=de");
  await page.locator("#menu").click();
  await page.getByRole("alert").getByText("Ein Teil des Spiels").waitFor();
  await mend();
  await page.locator("#download-failed button").click();
  await page.locator("dialog.menu").waitFor();
  assert.equal(await page.locator("#download-failed").count(), 0);
});

browserTest("a link says so too, and a second failure reloads the page", async ({ context }) => {
  const { page, mend } = await openWithout(context, "app", "#seed=7&size=3x4");
  await page.getByText(SAID).waitFor();
  await Promise.all([page.waitForEvent("load"), page.locator("#download-failed button").click()]);
  await page.getByText(SAID).waitFor();
  await mend();
  await click(page, "Retry");
  await page.getByText("Top scores, 3×4").waitFor();
});

browserTest("a missing card is told of again, and comes on Retry", async ({ context }) => {
  const { page } = await openWithout(context, "layers");
  await click(page, "Dismiss");
  await load(page, WIN_AND_LOSE);
  await page.keyboard.press("ArrowLeft");
  await page.getByText(SAID).waitFor();
  // The move's own try may still be under way, and must not succeed before Retry is pressed.
  await page.evaluate(() => addEventListener("click", () => (window.wasPressed = true), true));
  await page.route(/assets\/layers-/, async (route) =>
    (await page.evaluate(() => window.wasPressed)) ? route.continue() : route.abort(),
  );
  await click(page, "Retry");
  await page.getByRole("button", { name: "Play again" }).waitFor();
  assert.equal(await page.getByText(SAID).count(), 0);
});

browserTest("a move asks again for every part that is missing", async ({ context }) => {
  const { page, mend } = await openWithout(context, "layers|sound|face-styles");
  await page.getByText(SAID).waitFor();
  await load(page, OPEN_BOARD);
  const failed = ["sound", "face-styles"].map((name) =>
    page.waitForEvent("requestfailed", (request) => request.url().includes(name)),
  );
  await setAttributes(page, { sound: "" });
  await page.evaluate(() => void (game.faces = { 2: { text: "a" } }));
  await Promise.all(failed);
  await mend();
  const arrived = ["sound", "face-styles"].map((name) => page.waitForResponse(new RegExp(name)));
  await page.keyboard.press("ArrowLeft");
  await Promise.all(arrived);
  await page.getByText(SAID).waitFor({ state: "detached" });
  assert.equal(await read(page, "moves"), 1);
});

browserTest("a hint comes on Retry", async ({ context }) => {
  const { page, mend } = await openWithout(context, "board-coach");
  await click(page, "Hint");
  await page.getByText("The coach's download failed").waitFor();
  await mend();
  await click(page, "Retry");
  await until(page, () => game.shadowRoot.querySelector(".advice.shown"));
});
