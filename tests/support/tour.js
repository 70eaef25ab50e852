// Goes through every screen of the site, in whatever language it speaks.
import { circled } from "../../benches/games.js";
import { backupOf } from "./backups.js";
import { WIN_AND_LOSE, click, library, load, play, settled, until } from "./site.js";

/** `look(name)` is called on each screen. `words` are those of the page's language. */
export async function tour(page, { site, board }, look) {
  async function press(...names) {
    for (const name of names) await click(page, name);
  }
  const see = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await settled(page);
    await look(name);
  };
  async function closeAll() {
    while ((await page.locator("dialog").count()) > 0) await press(site.close);
  }
  async function fromMenu(name, selector) {
    await closeAll();
    await page.locator("#menu").click();
    await page.locator("dialog.menu").waitFor();
    await press(site[name]);
    await see(name, `dialog:not(.menu) ${selector}`);
  }
  const follow = (hash) => page.evaluate((hash) => (location.hash = hash), hash);

  await see("the first screen", "#menu");
  await fromMenu("rankingColumn", ".invitation");
  await fromMenu("yourMistakes", ".invitation");
  await closeAll();
  await library(page, "import", backupOf(7));
  await play(page, 9);
  await press(board.newGame);
  await see("take back", ".can-take-back");
  await play(page, 20);
  await press(board.undo, board.hint);
  await see("redo and a hint", ".advice.shown");
  await page.evaluate(() => game.newGame());
  await play(page, 5);
  await page.locator("#menu").click();
  await see("the menu", "dialog.menu");
  await fromMenu("yourGames", ".game-row");
  await fromMenu("rankingColumn", ".game-row");
  await fromMenu("howToPlay", "table");
  await fromMenu("watchCoach", "button");
  await fromMenu("settings", "select");
  await fromMenu("yourData", "button");
  await press(site.clearData);
  await see("a question", "dialog + dialog");
  await fromMenu("pastDays", "button");
  await fromMenu("followTitle", ".squares");
  await fromMenu("editorTitle", ".squares");
  await page.getByRole("textbox").fill("2 3 0 0 / 0 0 0 0");
  await see("an error in a position", "dialog .status:not(:empty)");
  await closeAll();
  await load(page, "2 2 0 0 / 0 0 0 0 / 0 4 0 0 / 0 0 0 8");
  await fromMenu("followTitle", ".direction-buttons");
  await closeAll();

  await load(page, "1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
  await page.keyboard.press("ArrowLeft");
  await see("the win", ".winning");
  await load(page, WIN_AND_LOSE);
  await page.keyboard.press("ArrowLeft");
  await see("the result", "#share");
  await page.locator("#share").click();
  await see("sharing", "dialog img");
  await closeAll();

  await follow("#daily");
  await until(page, () => game.daily);
  await see("the daily game", "#menu");
  await play(page, Infinity);
  await see("the daily game's end", "#share");
  await page.locator("#share").click();
  await see("the daily result", ".daily-result");
  await closeAll();
  await follow("#sprint");
  await see("a sprint", ".limited");
  await follow("#game=AAAA");
  await see("a damaged link", "dialog [role=alert]");
  await closeAll();
  await follow(`#beat=${circled({ seed: 3 }, Infinity).record}`);
  await see("a challenge", ".friends-score");
  await play(page, Infinity);
  await see("a challenge's result", "#challenge");
  await press(site.sendBack);
  await see("a challenge's answer", "dialog button");

  await fromMenu("reviewGame", ".primary[aria-disabled=false]");
  await press(site.practiceTitle);
  const direction = ".practising .direction-buttons [aria-disabled=false]";
  await see("a question to practise", direction);
  await page.locator(direction).first().click();
  await see("its answer", ".practising [data-grade]");
  await press(site.watchBoth);
  await see("both moves", ".lines");
}
