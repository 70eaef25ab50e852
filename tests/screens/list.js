// Every screen of the site. To have a new one checked, add a row.
//
// `reach` goes on from the row above, in a desktop's window. `shows` is a selector for what is on
// the screen once it is complete. Name a button by its key in the catalogue, as in `site.close`:
// the page speaks a pseudo-language.
import { circled } from "../../benches/games.js";
import { backupOf } from "../support/backups.js";
import {
  WIN_AND_LOSE,
  click,
  library,
  load,
  play,
  setAttributes,
  until,
  verdictsIn,
} from "../support/site.js";
import { PSEUDO } from "./pseudo-language.js";

const { site, board } = PSEUDO;

const EVERY_TILE =
  "2 4 8 16 32 / 64 128 256 512 1024 / 2048 4096 8192 16384 32768 / 65536 131072 0 0 0 / 0 0 0 0 0";
const FINISHED_REVIEW = "dialog .accuracy";
const UP_OPENS_CORNER = "0 0 0 0 / 0 2 0 0 / 16 8 4 0 / 1024 512 256 128";
const PRACTICE_MOVE = ".practising .direction-buttons [aria-disabled=false]";

async function closePanels(page) {
  for (let open = await page.locator("dialog").count(); open > 0; open--) {
    await click(page, site.close);
    await until(page, (open) => document.querySelectorAll("dialog").length < open, open);
  }
}

async function openMenu(page) {
  await closePanels(page);
  await page.locator("#menu").click();
  await page.locator("dialog.menu").waitFor();
}

async function chooseInMenu(page, button) {
  await openMenu(page);
  await click(page, button);
  await page.locator("dialog.menu").waitFor({ state: "detached" });
}

async function followLink(page, hash) {
  await closePanels(page);
  await page.evaluate((hash) => (location.hash = hash), hash);
}

async function moveLeftOn(page, position) {
  await closePanels(page);
  await load(page, position);
  await page.keyboard.press("ArrowLeft");
}

const fromMenu = (button) => (page) => chooseInMenu(page, button);
const press = (button) => (page) => click(page, button);
const clickOn = (selector) => (page) => page.locator(selector).first().click();
const playToEnd = (page) => play(page, Infinity);

export const SCREENS = [
  { name: "the first screen", reach() {}, shows: "#ranking .invitation" },
  { name: "an empty ranking", reach: fromMenu(site.rankingColumn), shows: "dialog .invitation" },
  { name: "no mistakes yet", reach: fromMenu(site.yourMistakes), shows: "dialog .invitation" },
  {
    name: "back to the last game",
    async reach(page) {
      await closePanels(page);
      await library(page, "import", backupOf(7));
      await play(page, 9);
      await click(page, board.newGame);
      await page.locator("#ranking li").first().waitFor();
    },
    shows: ".can-take-back",
  },
  {
    name: "redo and a hint",
    async reach(page) {
      await play(page, 20);
      await click(page, board.undo);
      await click(page, board.hint);
    },
    shows: ".advice.shown",
  },
  { name: "the moves compared", reach: press(board.compareMoves), shows: ".for-compared" },
  {
    name: "a result that offers the lessons",
    async reach(page) {
      for (let games = 0; games < 3; games++) {
        await page.evaluate(() => game.newGame());
        await playToEnd(page);
      }
    },
    shows: "#lessons-offer",
  },
  {
    name: "autoplay",
    async reach(page) {
      await page.evaluate(() => game.newGame());
      await setAttributes(page, { "autoplay-speed": "slow", autoplay: "" });
      await until(page, () => game.moves > 0);
    },
    shows: "game-2048[autoplay]",
  },
  {
    name: "the menu",
    async reach(page) {
      await page.evaluate(() => ((game.autoplay = false), game.newGame()));
      await play(page, 40);
      await openMenu(page);
    },
    shows: "dialog.menu",
  },
  { name: "the sizes", reach: press(site.chooseSize), shows: "dialog .sizes" },
  { name: "your games", reach: fromMenu(site.yourGames), shows: "dialog .game-row" },
  { name: "a replay", reach: press(site.replay), shows: "dialog input[type=range]" },
  { name: "sharing a game in play", reach: press(site.share), shows: "dialog img" },
  { name: "the ranking", reach: fromMenu(site.rankingColumn), shows: "dialog .game-row" },
  { name: "other rankings", reach: press(site.otherRankings), shows: "dialog .sizes" },
  { name: "how to play", reach: fromMenu(site.howToPlay), shows: "dialog table" },
  { name: "watching the coach", reach: fromMenu(site.watchCoach), shows: "dialog button" },
  {
    name: "a review of a game in play",
    reach: fromMenu(site.reviewGame),
    shows: FINISHED_REVIEW,
  },
  { name: "the lessons", reach: fromMenu(site.lessons), shows: ".lesson-list" },
  { name: "a lesson", reach: clickOn(".lesson-list button"), shows: PRACTICE_MOVE },
  {
    name: "a wrong move in it",
    reach: clickOn(".learning .direction-buttons .up"),
    shows: ".learning .mark",
  },
  {
    name: "the lessons' end",
    async reach(page) {
      await followLink(page, "#lesson=8");
      await page.locator(PRACTICE_MOVE).first().waitFor();
      await click(page, site.practiceSkip);
    },
    shows: "dialog .lead",
  },
  { name: "about warnings", reach: fromMenu(site["setting.warn"]), shows: "dialog input" },
  { name: "settings", reach: fromMenu(site.settings), shows: "dialog select" },
  { name: "your data", reach: fromMenu(site.yourData), shows: "dialog button" },
  { name: "a question", reach: press(site.clearData), shows: "dialog + dialog" },
  { name: "past days", reach: fromMenu(site.pastDays), shows: "dialog button" },
  { name: "setting up another game", reach: fromMenu(site.followTitle), shows: "dialog .squares" },
  { name: "setting up a position", reach: fromMenu(site.editorTitle), shows: "dialog .squares" },
  {
    name: "an error in a position",
    reach: (page) => page.getByRole("textbox").fill("2 3 0 0 / 0 0 0 0"),
    shows: "dialog .status:not(:empty)",
  },
  { name: "discarding it", reach: press(site.close), shows: "dialog + dialog" },
  {
    name: "following another game",
    async reach(page) {
      await click(page, site.discardConfirm);
      await page.locator("dialog").first().waitFor({ state: "detached" });
      await load(page, "2 2 0 0 / 0 0 0 0 / 0 4 0 0 / 0 0 0 8");
      await chooseInMenu(page, site.followTitle);
    },
    shows: "dialog game-2048 .chosen",
  },
  {
    name: "placing its new tile",
    reach: clickOn("dialog .direction-buttons .right"),
    shows: "dialog .empty-squares button",
  },
  {
    name: "every tile, with a hint, the timer and direction buttons",
    async reach(page) {
      await closePanels(page);
      await setAttributes(page, { timer: "", "direction-buttons": "" });
      await load(page, EVERY_TILE);
      await page.evaluate(() => game.hint());
    },
    shows: ".advice.shown",
  },
  {
    name: "a warning",
    async reach(page) {
      await page.evaluate(() =>
        Object.assign(game, { warn: true, timer: false, directionButtons: false }),
      );
      await load(page, UP_OPENS_CORNER);
      await verdictsIn(page);
      await page.keyboard.press("ArrowUp");
    },
    shows: ".for-warning",
  },
  {
    name: "the win",
    async reach(page) {
      await page.evaluate(() => (game.warn = false));
      await moveLeftOn(page, "1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0");
    },
    shows: ".winning",
  },
  { name: "the result", reach: (page) => moveLeftOn(page, WIN_AND_LOSE), shows: "#share" },
  { name: "sharing a result", reach: clickOn("#share"), shows: "dialog img" },
  {
    name: "the win on the smallest board",
    reach: (page) => moveLeftOn(page, "128 128 0 0 / 0 0 0 0"),
    shows: ".winning",
  },
  {
    name: "the result on it",
    async reach(page) {
      await page.evaluate(() => game.newGame({ size: "2x4" }));
      await playToEnd(page);
    },
    shows: "#challenge",
  },
  {
    name: "the daily game",
    async reach(page) {
      await followLink(page, "#daily");
      await until(page, () => game.daily);
    },
    shows: "#menu",
  },
  { name: "the daily game's end", reach: playToEnd, shows: "#share" },
  { name: "the daily result", reach: clickOn("#share"), shows: ".daily-result" },
  { name: "a later try at it", reach: press(site.practise), shows: ".kind-note.shown" },
  { name: "a sprint", reach: (page) => followLink(page, "#sprint"), shows: ".limited" },
  { name: "a sprint's result", reach: playToEnd, shows: "#challenge" },
  { name: "a challenge's link", reach: clickOn("#challenge"), shows: "dialog .link-row" },
  {
    name: "a damaged link",
    reach: (page) => followLink(page, "#game=AAAA"),
    shows: "dialog [role=alert]",
  },
  {
    name: "a shared link",
    reach: (page) => followLink(page, `#game=${circled({ seed: 4 }, Infinity).record}`),
    shows: "dialog input[type=range]",
  },
  {
    name: "a challenge beside its answer",
    reach(page) {
      const [challenge, answer] = [40, 60].map((moves) => circled({ seed: 4 }, moves).record);
      return followLink(page, `#beat=${challenge}&with=${answer}`);
    },
    shows: "dialog.both-games",
  },
  {
    name: "a challenge",
    reach: (page) => followLink(page, `#beat=${circled({ seed: 3 }, Infinity).record}`),
    shows: ".friends-score",
  },
  { name: "a challenge's result", reach: playToEnd, shows: "#challenge" },
  { name: "a challenge's answer", reach: press(site.sendBack), shows: "dialog button" },
  {
    name: "a review with mistakes",
    reach: fromMenu(site.reviewGame),
    shows: FINISHED_REVIEW,
  },
  { name: "a question to practise", reach: press(site.practiceTitle), shows: PRACTICE_MOVE },
  { name: "its answer", reach: clickOn(PRACTICE_MOVE), shows: ".practising [data-grade]" },
  { name: "both moves", reach: press(site.watchBoth), shows: "dialog .lines" },
  {
    name: "the commonest fault",
    reach: fromMenu(site.rankingColumn),
    shows: "dialog .fault-chart",
  },
];
