// The site's panels, settings, lists and lessons.
import { backupOf } from "../support/backups.js";
import { expect, test } from "../support/fixtures.js";
import { PHONE, button, call, capital, centre, choose, click } from "../support/game.js";
import { expectGame, expectPanels, expectText, fingers, library } from "../support/game.js";
import { nextFrame, openFile, play, played, press, read, reload, visit } from "../support/game.js";
import { WIN, closePanels, load, savedFile, chooseSize } from "../support/game.js";
import { ENGLISH } from "../support/locales.js";
import { importSource } from "../support/source.js";

const { LESSONS } = await importSource("www/site/lessons/lessons.ts");

const list = (page, name) => page.getByRole("list", { name });
const rows = (page, name) => list(page, name).getByRole("listitem");

async function askToDelete(page) {
  await page.bringToFront();
  await list(page, "Finished")
    .getByRole("button", { name: /^Delete/ })
    .first()
    .click();
}

test.describe("panels", () => {
  test("Back closes one at a time, and closed ones leave no steps", async ({ page, site }) => {
    await page.goto("icon.svg");
    await visit(page, "");
    await choose(page, "Your data");
    await click(page, "Clear all data");
    await expectPanels(page, "Your data", "Clear all data?");
    await page.goBack();
    await expectPanels(page, "Your data");
    await page.goBack();
    await expectPanels(page);
    await choose(page, "Settings");
    await click(page, "Close", "Menu");
    await expectPanels(page, "Menu");
    await reload(page);
    await page.waitForFunction(() => history.state === null);
    await page.goBack();
    await expect(page).toHaveURL(`${site.url}icon.svg`);
  });

  test("a double click opens one, and a drag outside does not close it", async ({ open }) => {
    const page = await open();
    await play(page);
    async function expectOne(target, ...titles) {
      await target.dblclick();
      await expectPanels(page, ...titles);
      // Both clicks wait for the same code, and the library answers them before it does this.
      await library(page, "games");
      await nextFrame(page);
      await expectPanels(page, ...titles);
    }
    await expectOne(page.locator("#ranking .game-row"), "Replay");
    await click(page, "Close");
    await expectOne(button(page, "Menu"), "Menu");
    await expectOne(button(page, "Learn"), "Menu", "Learn");
    await expectOne(button(page, "Set up or follow a game"), "Set up or follow a game");
    await expect(page.getByRole("textbox")).not.toBeFocused();
    await page.mouse.move(20, 200);
    await page.mouse.down();
    await page.mouse.move(120, 200);
    await page.mouse.up();
    await expectPanels(page, "Set up or follow a game");
  });

  test("every way out of a changed position asks first", async ({ open }) => {
    const [editor, question] = ["Set up or follow a game", "Discard this position?"];
    const page = await open();
    await choose(page, "Learn", editor);
    await page.getByRole("textbox").fill("2 2 0 0 / 0 0 0 8");
    await click(page, "8, row 2, column 4");
    const escape = () => press(page, "Escape");
    const back = () => page.evaluate(() => history.back());
    const cancel = () => click(page, "Cancel");
    for (const [leave, stay] of [
      // A browser lets a page refuse only the first Escape after a click.
      ...Array(3).fill([escape, escape]),
      [back, cancel],
      [() => click(page, "Close"), escape],
      [() => page.mouse.click(5, 5), cancel],
    ]) {
      await leave();
      await expectPanels(page, editor, question);
      await stay();
      await expectPanels(page, editor);
    }
    await expect(button(page, "16, row 2, column 4")).toBeVisible();
    await back();
    await click(page, "Discard");
    await expectPanels(page);
  });
});

test("the menu has eight entries, and Back leads from a list to it", async ({ open }) => {
  const page = await open();
  await click(page, "Menu");
  await expect(page.locator(".menu-items button")).toHaveCount(8);
  await click(page, "Games");
  await expectPanels(page, "Menu", "Games");
  await page.goBack();
  await expectPanels(page, "Menu");
});

test("a change of size keeps a position's tiles, and Edit keeps its score", async ({ open }) => {
  const page = await open();
  await choose(page, "Learn", "Set up or follow a game");
  await page.getByRole("textbox").fill("2 2 0 0 / 0 4 0 0 / 0 0 0 0 / 0 0 0 8");
  const size = page.getByRole("combobox").first();
  await size.selectOption("3x3");
  await expect(button(page, "4, row 2, column 2")).toBeVisible();
  await size.selectOption("4x4");
  await click(page, "Get hints");
  await expectPanels(page, "Hints for another game");
  await press(page, "ArrowLeft");
  await click(page, "Row 1, column 4", "Edit", "8, row 4, column 1", "Get hints");
  await expectGame(page, { score: 4, cells: [4, 0, 0, 2, 4, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0, 0] });
  await closePanels(page);
  await choose(page, "Learn", "Set up or follow a game");
  await click(page, "Get hints");
  await expectText(page, "Move 0 · 4 points");
});

test("Install goes once it is used, until the next offer", async ({ open }) => {
  const page = await open();
  const offer = () =>
    page.evaluate(() =>
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt() {} })),
    );
  await offer();
  await choose(page, "Your data");
  await click(page, "Install");
  await expect(button(page, "Install")).toHaveCount(0);
  await offer();
  await expect(button(page, "Install")).toBeVisible();
});

test("How to play under Strict has only what applies, and a chart's scale is round", async ({
  open,
}) => {
  const page = await open();
  await page.evaluate(() => (game.strict = true));
  await choose(page, "How to play");
  await expect(page.getByRole("dialog")).not.toContainText(/hint|undo/i, { useInnerText: true });
  await click(page, "Close");
  for (const seed of [552, 1]) {
    await call(page, "newGame", { seed });
    await play(page);
  }
  await choose(page, "Games", "Statistics");
  await expect(page.locator(".score-chart .scale span")).toHaveText(["1000", "500", "0"]);
});

test.describe("with a finger", () => {
  test.use({ hasTouch: true });

  test("a tap outside a panel closes it, and presses nothing beneath", async ({ open }) => {
    const page = await open();
    const beneath = await centre(button(page, "Replay"));
    await choose(page, "Settings");
    await page.touchscreen.tap(...beneath);
    await library(page, "games");
    await expectPanels(page);
  });
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("the menu has what the columns would, and How to play suits the board", async ({ open }) => {
    const page = await open();
    await chooseSize(page, "3×3");
    await expectPanels(page);
    await expect(page.locator("#games")).toBeHidden();
    await reload(page);
    await choose(page, "How to play");
    await expect(page.getByRole("dialog")).toContainText(/Swipe to slide.*Make 512 to win/s);
    await expect(page.getByRole("dialog")).not.toContainText(/arrow|WASD/i, { useInnerText: true });
  });

  test("a followed game takes swipes, stays in view, and is remembered", async ({ open }) => {
    const page = await open();
    async function expectInView(selector) {
      for (const part of await page.locator(`dialog :is(${selector})`).all())
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await choose(page, "Learn", "Set up or follow a game");
    await page.getByRole("textbox").fill("2,,,,\n,,4,,");
    await expectText(page, "or only padding");
    await expectInView(
      ".preview-board, textarea, .panel-body > .status, .board-controls > .actions",
    );
    await page.getByRole("textbox").fill("2 2 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 8");
    await click(page, "Get hints");
    await expect(page.locator("dialog .advice.shown")).toBeVisible();
    await expectInView(".preview-board, .details > *, .board-controls button, input");
    const everyMove = page.getByRole("checkbox", { name: "Hint at every move" });
    await everyMove.check();

    // The second swipe begins on a square's button.
    const { swipe } = await fingers(page);
    const [x, y] = await centre(page.locator(".preview-board"));
    await swipe([x - 30, y - 30], [x - 30, y + 70]);
    await expect(page.getByRole("button", { name: /^Down/, pressed: true })).toBeVisible();
    await swipe([x + 30, y - 30], [x - 70, y - 30]);
    await expect(page.getByRole("button", { name: /^Left/, pressed: true })).toBeVisible();
    await button(page, "Row 2, column 2").tap();
    await expectText(page, "Move 1 · 4 points");
    await expect(page.locator("dialog .advice.shown")).toBeVisible();
    await reload(page);
    await expectGame(page, { cells: [4, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0] });
    await choose(page, "Learn", "Set up or follow a game");
    await expect(everyMove).toBeChecked();
  });
});

test("settings apply at once, persist, reach another tab, and are cleared", async ({
  open,
  context,
}) => {
  const [other, page] = [await open(), await open()];
  await choose(page, "Settings");
  for (const [name, value] of Object.entries({
    Theme: "dark",
    Palette: "prism",
    Animation: "none",
  }))
    await page.getByRole("combobox", { name }).selectOption(value);
  for (const name of ["Numbers on prism tiles", /letter/i, /buttons/i, /timer/i, /strict/i])
    await page.getByRole("checkbox", { name }).click();
  const switches = { numbers: true, directionButtons: true, timer: true, strict: true };
  const chosen = {
    theme: "dark",
    palette: "prism",
    animation: "none",
    letterKeys: "off",
    ...switches,
  };
  for (const tab of [page, other]) await expectGame(tab, chosen);
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", background);
  await reload(page);
  await expectGame(page, chosen);
  await play(page, 2);
  await expectText(page, /^0:\d\d · move 2$/);

  // The theme is there before the game's script, and no board that the game would then move.
  const bare = await context.newPage();
  await bare.route("**/assets/index-*.js", (route) => route.abort());
  await bare.goto("");
  await expect(bare.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(bare.locator("#empty-board")).toBeHidden();

  await choose(page, "Your data");
  await click(page, "Clear all data", "Clear everything");
  for (const tab of [page, other])
    await expectGame(tab, { theme: "auto", timer: false, moves: 0, best: 0 });
  expect(await library(page, "games")).toEqual([]);
});

test("listed games follow play, resume, replay and are deleted once", async ({ open }) => {
  const page = await open();
  await library(page, "import", backupOf(2));
  await play(page, 12);
  await expectText(page.locator("#games"), "12 moves");
  await click(page, "New game");
  await page.getByRole("button", { name: /^Resume/ }).click();
  await expectGame(page, { moves: 12 });
  await expect(rows(page, "In progress")).toHaveCount(0);
  await page.locator("#ranking li button").first().click();
  await expectText(page, /^Move 0 of/);
  await expect(button(page, "Play from here")).toBeVisible();
  await page.getByRole("slider").press("End");
  await expect(button(page, "Play from here"), "the game was lost here").toHaveCount(0);
  await click(page, "Close");

  // The focus goes to what is left.
  await askToDelete(page);
  await button(page, "Delete").evaluate((button) => [button.click(), button.click()]);
  await expect(rows(page, "Finished")).toHaveCount(1);
  await expect(list(page, "Finished")).toBeFocused();
  await expectPanels(page);
  await askToDelete(page);
  await click(page, "Delete");
  await expect(page.locator("#games")).toBeFocused();
  expect(await library(page, "games")).toMatchObject([{ moves: 12 }]);
});

test("the lists follow another window's imports, deletes and play", async ({ open }) => {
  const [watcher, player] = [await open(), await open()];
  await expectText(watcher, "Top scores");
  await openFile(player, backupOf(22));
  await expectText(player, "The backup added 22 games.");
  await click(player, "Close");
  for (const count of [5, 20]) {
    await expect(rows(watcher, "Finished")).toHaveCount(count);
    await click(watcher, "Show more");
  }
  await expect(rows(watcher, "Finished")).toHaveCount(22);
  await askToDelete(player);
  await click(player, "Delete");
  await expect(rows(watcher, "Finished")).toHaveCount(21);
  await chooseSize(player, "3×3");
  await play(player, 3);
  await expectText(list(watcher, "In progress"), "3 moves");
  await play(player);
  await expect(rows(watcher, "Finished")).toHaveCount(22);
  await expect(rows(watcher, "In progress")).toHaveCount(0);
  await expectGame(watcher, { rows: 4 });
});

test("the ranking shows any size or kind, and leaves the board", async ({ open, context }) => {
  await context.addInitScript(() => {
    window.asked = 0;
    if (isSecureContext) navigator.storage.persist = async () => ++window.asked > 0;
  });
  const page = await open();
  await expectText(page, "Top scores");
  await play(page, 10);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  const scores = {};
  for (const [name, options] of Object.entries({
    "Daily game": { daily: true },
    Sprint: { timeLimit: 180 },
    Challenge: { challenge: played({ seed: 3 }, 60).record },
    "3×3": { size: 3 },
  })) {
    await call(page, "newGame", options);
    await play(page);
    scores[name] = String(await read(page, "score"));
  }
  expect(await page.evaluate(() => window.asked), "requests for lasting storage").toBe(1);
  await chooseSize(page, "5×5");
  await choose(page, "Games", "Ranking");
  for (const [label, score] of Object.entries(scores)) {
    await page.getByRole("combobox").selectOption({ label });
    await expect(page.locator("dialog .headline b")).toHaveText([score]);
  }
  await expectText(page.locator("#ranking"), "Top scores, 5×5");
  await expectGame(page, { rows: 5 });
});

test.describe("keeping games", () => {
  const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";

  test("lasting storage is asked for after a win, or a long way into a game", async ({ page }) => {
    await page.addInitScript(() => {
      window.asked = 0;
      if (isSecureContext) navigator.storage.persist = async () => ++window.asked > 0;
    });
    const asked = () => page.evaluate(() => window.asked);
    await visit(page, "");
    await expectText(page, "Top scores");
    await chooseSize(page, "6×6");
    await play(page, 199);
    expect(await asked()).toBe(0);
    await play(page, 9);
    expect(await asked()).toBe(1);
    await reload(page);
    await expectText(page, "Top scores");
    await load(page, WIN);
    await call(page, "move", "left");
    expect(await asked()).toBe(1);
    await expect(button(page, "Keep going")).toBeVisible();
    await expect(button(page, "Keep your games"), "only WebKit forgets").toHaveCount(0);
  });

  test.describe("in Chrome on an iPhone", () => {
    test.use({ ...PHONE, userAgent: `Mozilla/5.0 (iPhone) ${WEBKIT} CriOS/130.0 Safari/604.1` });

    test("a result offers a backup once there is something to lose", async ({ open }) => {
      const page = await open();
      await call(page, "newGame", { size: 3 });
      await play(page);
      await page.locator("#share").waitFor();
      await library(page, "import", backupOf(2));
      await expect(button(page, "Keep your games")).toHaveCount(0);
      await call(page, "newGame");
      await nextFrame(page);
      await play(page);
      await click(page, "Keep your games");
      await expectText(page, "seven days of use");
      await expectText(page, "Add to Home Screen");
      expect(String(await savedFile(page, "Save a backup"))).toContain("2048-backup");
    });
  });

  test.describe("in Safari on a Mac", () => {
    test.use({ userAgent: `Mozilla/5.0 (Macintosh) ${WEBKIT} Version/18.0 Safari/605.1.15` });

    test("it names Add to Dock, and in a frame offers a tab", async ({ page, site, serve }) => {
      const other = await serve();
      const body = `<iframe src="${site.url}" width="600" height="700"></iframe>`;
      other.pages.set("/index.html", { body });
      await page.goto(other.url);
      const frame = page.frameLocator("iframe");
      await expectText(frame, "only until the browser closes");
      const opened = page.context().waitForEvent("page");
      await frame.getByRole("link", { name: "Open in a new tab" }).click();
      const tab = await opened;
      await choose(tab, "Your data");
      await expectText(tab, "Add to Dock");
      await expect(tab.locator("#frame-notice")).toHaveCount(0);
    });
  });

  test("a deleted daily game is still a played day", async ({ page }) => {
    await page.clock.setSystemTime(new Date("2026-12-29T12:00:00Z"));
    await visit(page, "");
    await call(page, "newGame", { daily: "2026-12-28" });
    await play(page);
    await call(page, "newGame", { size: 4 });
    const [{ id }] = await library(page, "games", { daily: true });
    await library(page, "remove", id);
    await choose(page, "Games", "Past days");
    await expect(button(page, "Dec 28: played")).toBeVisible();
    await expect(button(page, "Dec 27: play")).toBeVisible();
  });

  test("thousands of skipped lines are summed up, and a shortened backup is said", async ({
    open,
  }) => {
    const page = await open();
    await openFile(page, `${backupOf(1).replace(" 1 1", " 1 5001")}\n${"junk\n".repeat(5000)}`);
    await expectText(page, "5000 lines were left out:");
    await expect(page.locator(".left-out li")).toHaveCount(6);
    await expectText(page, "And 4995 more.");
    await closePanels(page);

    // No test can afford 512 MB.
    await page.evaluate(() => {
      const error = Object.assign(new Error(), { code: "backup-shortened", details: { count: 3 } });
      const shortened = async ({ onSkipped }) => (onSkipped(error), "2048-backup");
      Object.defineProperty(game, "library", { value: { ...game.library, export: shortened } });
    });
    await choose(page, "Your data");
    await savedFile(page, "Save a backup");
    await expectText(page, "The moves of 3 games were left out");
  });

  test("the aid of a hint or a warning is called advice", async ({ open }) => {
    const page = await open();
    await page.evaluate(() => Object.defineProperty(game, "aids", { value: ["hint"] }));
    await click(page, "Share");
    await expect(page.getByAltText("Played with the coach's advice")).toBeVisible();
  });
});

test.describe("lessons", () => {
  const board = (page) => page.locator(".learning game-2048");

  async function begun(page, { cells }) {
    await expect(board(page)).toHaveJSProperty("cells", cells);
    await expect(board(page)).toHaveJSProperty("readonly", false);
  }

  async function finish(page, lesson) {
    await begun(page, lesson);
    await press(page, ...lesson.steps.map(({ move }) => `Arrow${capital(move)}`));
    await expectText(page, ENGLISH.site[`lesson.${lesson.name}.done`]);
  }

  test("they are played by keys with no coach, and end in a game with warnings", async ({
    open,
  }) => {
    const page = await open();
    await play(page, 3);
    await choose(page, "Learn", "Lessons");
    await click(page, "Start lesson 1");
    for (const lesson of LESSONS) {
      await finish(page, lesson);
      await expect(page.locator(".learning .primary")).toBeFocused();
      await press(page, "Enter");
    }
    await expectGame(page, { moves: 3 });
    expect(page.workers()).toEqual([]);
    await click(page, "Play with warnings");
    await expectPanels(page);
    await reload(page);
    await expectGame(page, { warn: true, moves: 0 });
  });

  test("a wrong move is put back, and progress reaches another tab until cleared", async ({
    open,
  }) => {
    const [other, page] = [await open("#lesson=99"), await open("#lesson=2")];
    await expectText(other, `They go from 1 to ${LESSONS.length}.`);
    await click(other, "Close");
    await choose(other, "Learn", "Lessons");
    await begun(page, LESSONS[1]);
    await click(page, "Up");
    await expectText(page.getByRole("status"), `${ENGLISH.board.reasonCorner} Try another move.`);
    await begun(page, LESSONS[1]);
    await click(page, "Up");
    await expect(page.locator(".learning game-2048 .chosen")).toContainClass(
      LESSONS[1].steps[0].move,
    );
    await finish(page, LESSONS[1]);
    const finished = other.getByRole("button", { name: "Finished" });
    await expect(finished).toHaveCount(1);
    await click(page, "Close");
    await choose(page, "Your data");
    await click(page, "Clear all data", "Clear everything");
    await expect(finished).toHaveCount(0);
  });

  test("a double click on Next is one step, and the chain stays marked", async ({ open }) => {
    const page = await open("#lesson=3");
    await finish(page, LESSONS[2]);
    await button(page, "Next").dblclick();
    await begun(page, LESSONS[3]);
    for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) {
      await press(page, key);
      await expect(board(page).locator(".mark")).toHaveCount(LESSONS[3].marks.length);
    }
  });

  test("the third early loss offers them, and no later one does", async ({ open }) => {
    const page = await open();
    for (const [at, offers] of [0, 0, 1, 0].entries()) {
      await call(page, "newGame", { seed: at + 1 });
      await play(page);
      await expect(rows(page, "Finished")).toHaveCount(at + 1);
      // The library answers in turn, so the offer's own question has been answered after this.
      await library(page, "games");
      await nextFrame(page);
      await expect(page.locator("#lessons-offer")).toHaveCount(offers);
    }
  });
});
