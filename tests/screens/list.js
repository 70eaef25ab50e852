// Every screen of the site, in tours that each start from a first visit. To have a new screen
// checked, add a row.
//
// `reach` goes on from the row above, in a desktop's window. `shows` is a selector for what is on
// the screen once it is complete. Name a button by its key in the catalogue, as in `site.close`:
// the page speaks a pseudo-language.
import { backupOf } from "../support/backups.js";
import { TIDY, WIN, WIN_AND_LOSE, call, choose, click, closePanels } from "../support/game.js";
import { followLink, library, load, play, played, set, verdictsIn } from "../support/game.js";
import { button, eventually, press } from "../support/game.js";
import { sendProblem } from "../support/offline.js";
import { PSEUDO } from "./words.js";

const { site, board } = PSEUDO;

const EVERY_TILE =
  "2 4 8 16 32 / 64 128 256 512 1024 / 2048 4096 8192 16384 32768 / 65536 131072 0 0 0 / 0 0 0 0 0";
const FINISHED_REVIEW = "dialog .review-details";
const PRACTICE_MOVE = ".practising .direction-buttons [aria-disabled=false]";

async function chooseInMenu(page, ...buttons) {
  await closePanels(page);
  await choose(page, ...buttons);
}

async function openLink(page, hash) {
  await closePanels(page);
  await followLink(page, hash);
}

async function moveLeftOn(page, position) {
  await closePanels(page);
  await load(page, position);
  await page.keyboard.press("ArrowLeft");
}

/** For a page: the site takes it for Safari. */
function poseAsSafari() {
  Object.defineProperty(navigator, "userAgent", { value: "(Macintosh) AppleWebKit/605" });
}

/** For a page. */
function pressUpTwice() {
  for (let presses = 0; presses < 2; presses++)
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp", bubbles: true }));
}

const fromMenu =
  (...buttons) =>
  (page) =>
    chooseInMenu(page, ...buttons);
const fromLearn = (button) => fromMenu(site.learnHeading, button);
const fromGames = (button) => fromMenu(site.gamesColumn, button);
const clickButton = (button) => (page) => click(page, button);
const clickOn = (selector) => (page) => page.locator(selector).first().click();

const FIRST_GAMES = [
  { name: "the first screen", reach() {}, shows: "#ranking .invitation" },
  { name: "an empty ranking", reach: fromGames(site.rankingColumn), shows: "dialog .invitation" },
  { name: "no mistakes yet", reach: fromLearn(site.yourMistakes), shows: "dialog .invitation" },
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
  { name: "the moves compared", reach: clickButton(board.compareMoves), shows: ".for-compared" },
  {
    name: "a result that offers the lessons",
    async reach(page) {
      for (let games = 0; games < 3; games++) {
        await call(page, "newGame");
        await play(page);
      }
    },
    shows: "#lessons-offer",
  },
  {
    name: "autoplay",
    async reach(page) {
      // A past day's game has the most to say.
      await call(page, "newGame", { daily: "2026-03-04" });
      await set(page, { autoplaySpeed: "slow", autoplay: true });
      await page.waitForFunction(() => game.moves > 0);
    },
    shows: "game-2048[autoplay]",
  },
  {
    name: "the menu",
    async reach(page) {
      await set(page, { autoplay: false });
      await call(page, "newGame", { size: 4 });
      await play(page, 40);
      await page.locator("#menu").click();
    },
    shows: "dialog.menu",
  },
  { name: "the list of Learn", reach: clickButton(site.learnHeading), shows: ".menu + .menu" },
  {
    name: "the list of Games",
    reach: (page) => click(page, site.close, site.gamesColumn),
    shows: ".menu + .menu",
  },
  { name: "the sizes", reach: fromMenu(site.chooseSize), shows: "dialog .sizes" },
  { name: "your games", reach: fromGames(site.yourGames), shows: "dialog .game-row" },
  { name: "a replay", reach: clickButton(site.replay), shows: "dialog input[type=range]" },
  { name: "sharing a game in play", reach: clickButton(site.share), shows: "dialog img" },
  { name: "the ranking", reach: fromGames(site.rankingColumn), shows: "dialog .game-row" },
  { name: "the statistics", reach: fromGames(site.statistics), shows: ".score-chart" },
  { name: "how to play", reach: fromMenu(site.howToPlay), shows: "dialog table" },
  { name: "watching the coach", reach: fromLearn(site.watchCoach), shows: "dialog button" },
  {
    name: "a review of a game in play",
    reach: fromLearn(site.reviewGame),
    shows: FINISHED_REVIEW,
  },
];

const PANELS = [
  { name: "the lessons", reach: fromLearn(site.lessons), shows: ".lesson-list" },
  { name: "a lesson", reach: clickOn(".lesson-list button"), shows: PRACTICE_MOVE },
  {
    name: "a wrong move in it",
    reach: clickOn(".learning .direction-buttons .up"),
    shows: ".learning .mark",
  },
  {
    name: "the lessons' end",
    async reach(page) {
      await openLink(page, "#lesson=8");
      await page.locator(PRACTICE_MOVE).first().waitFor();
      await click(page, site.practiceSkip);
    },
    shows: "dialog .lead",
  },
  { name: "the endgames", reach: fromLearn(site.endgames), shows: ".lesson-list" },
  { name: "an endgame", reach: (page) => openLink(page, "#endgame=3"), shows: ".endgame-figure b" },
  {
    name: "its end",
    async reach(page) {
      await press(page, "ArrowUp");
      await page.waitForTimeout(450);
      await press(page, "ArrowUp");
    },
    shows: ".endgame button + button",
  },
  { name: "settings", reach: fromMenu(site.settings), shows: "dialog select" },
  { name: "your data", reach: fromMenu(site.yourData), shows: "dialog button" },
  { name: "a question", reach: clickButton(site.clearData), shows: "dialog + dialog" },
  { name: "past days", reach: fromGames(site.pastDays), shows: "dialog button" },
  { name: "setting up a position", reach: fromLearn(site.editorTitle), shows: "dialog .squares" },
  {
    name: "an error in a position",
    reach: (page) => page.getByRole("textbox").fill("2 3 0 0 / 0 0 0 0"),
    shows: "dialog .status:not(:empty)",
  },
  { name: "discarding it", reach: clickButton(site.close), shows: "dialog + dialog" },
  {
    name: "following another game",
    async reach(page) {
      await click(page, site.discardConfirm);
      await page.locator("dialog").first().waitFor({ state: "detached" });
      await load(page, "2 2 0 0 / 0 0 0 0 / 0 4 0 0 / 0 0 0 8");
      await fromLearn(site.editorTitle)(page);
      await click(page, site.follow);
    },
    shows: "dialog game-2048 .chosen",
  },
  {
    name: "placing its new tile",
    reach: clickOn("dialog .direction-buttons .right"),
    shows: "dialog .empty-squares button",
  },
];

const RESULTS = [
  {
    name: "every tile, with a hint, the timer and direction buttons",
    async reach(page) {
      await set(page, { timer: true, directionButtons: true });
      await load(page, EVERY_TILE);
      await call(page, "hint");
    },
    shows: ".advice.shown",
  },
  {
    name: "a warning",
    async reach(page) {
      await set(page, { warn: true, timer: false, directionButtons: false });
      await load(page, TIDY);
      await verdictsIn(page);
      await page.keyboard.press("ArrowUp");
    },
    shows: ".for-warning",
  },
  {
    name: "a warning that came too late",
    async reach(page) {
      await play(page, 1);
      await load(page, TIDY);
      await verdictsIn(page);
      await page.evaluate(pressUpTwice);
    },
    shows: ".for-late",
  },
  {
    name: "the win",
    async reach(page) {
      await set(page, { warn: false });
      await moveLeftOn(page, WIN);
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
      await call(page, "newGame", { size: "2x4" });
      await play(page);
    },
    shows: "#share",
  },
  {
    name: "the daily game",
    async reach(page) {
      await openLink(page, "#daily");
      await page.waitForFunction(() => game.daily);
    },
    shows: "#menu",
  },
  { name: "the daily game's end", reach: play, shows: "#share" },
  { name: "the daily result", reach: clickOn("#share"), shows: ".daily-result" },
  { name: "a later try at it", reach: clickButton(site.practise), shows: ".kind-note.shown" },
  { name: "a sprint", reach: (page) => openLink(page, "#sprint"), shows: ".limited" },
  { name: "a sprint's result", reach: play, shows: "#share" },
  {
    name: "a challenge's link",
    reach: (page) => clickOn("#share")(page).then(() => click(page, site.challengeFriend)),
    shows: "dialog + dialog .link-row",
  },
  {
    name: "a result that offers to keep the games",
    async reach(page) {
      await closePanels(page);
      await page.evaluate(poseAsSafari);
      await call(page, "newGame", { size: 4 });
      await page.locator("#share").waitFor({ state: "hidden" });
      await play(page);
    },
    shows: "#keep-offer",
  },
  { name: "keeping them", reach: clickOn("#keep-offer"), shows: "dialog h3" },
  {
    name: "a full disk",
    async reach(page) {
      await closePanels(page);
      // The first time, the site only clears its caches.
      await eventually(async () => {
        await sendProblem(page, "storage-full");
        return page.locator("dialog").count();
      }).toBe(1);
    },
    shows: "dialog [role=alert]",
  },
];

const CHALLENGES = [
  {
    name: "a damaged link",
    reach: (page) => openLink(page, "#game=AAAA"),
    shows: "dialog [role=alert]",
  },
  {
    name: "a shared link",
    reach: (page) => openLink(page, `#game=${played({ seed: 4 }).record}`),
    shows: "dialog input[type=range]",
  },
  {
    name: "a challenge beside its answer",
    reach(page) {
      const [challenge, answer] = [40, 60].map((moves) => played({ seed: 4 }, moves).record);
      return openLink(page, `#beat=${challenge}&with=${answer}`);
    },
    shows: "dialog.both-games",
  },
  {
    name: "a challenge",
    reach: (page) => openLink(page, `#beat=${played({ seed: 3 }).record}`),
    shows: ".friends-score",
  },
  { name: "a challenge's result", reach: play, shows: "#challenge" },
  { name: "a challenge's answer", reach: clickButton(site.sendBack), shows: "dialog button" },
  {
    name: "a review with mistakes",
    reach: fromLearn(site.reviewGame),
    shows: FINISHED_REVIEW,
  },
  { name: "its details", reach: clickOn("dialog summary"), shows: "details[open]" },
  {
    name: "what to work on",
    async reach(page) {
      await page.locator("dialog summary").click();
      while (await button(page, site.practiceNext).count()) await click(page, site.practiceNext);
    },
    shows: FINISHED_REVIEW,
  },
  { name: "a question to practise", reach: clickButton(site.practiceTitle), shows: PRACTICE_MOVE },
  { name: "its answer", reach: clickOn(PRACTICE_MOVE), shows: ".practising [data-grade]" },
  { name: "both moves", reach: clickButton(site.watchBoth), shows: "dialog .lines" },
  {
    name: "the commonest fault",
    async reach(page) {
      await closePanels(page);
      // The chart needs a second review.
      await call(page, "newGame", { seed: 552 });
      await play(page);
      await fromLearn(site.reviewGame)(page);
      await page.locator(FINISHED_REVIEW).waitFor();
      await fromGames(site.statistics)(page);
    },
    shows: "dialog .fault-chart",
  },
];

export const TOURS = {
  "first games": FIRST_GAMES,
  "lessons and panels": PANELS,
  results: RESULTS,
  "challenges and reviews": CHALLENGES,
};
