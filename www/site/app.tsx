// Everything around the game: the side columns, the panels, links and dropped files.
import { createPortal, render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { followAddress } from "./address.js";
import css from "./app.scss?inline";
import { ChallengeSlots } from "./challenge/challenge-slots.js";
import { followChallenge } from "./challenge/challenge.js";
import { acceptDroppedFiles } from "./files/open-file.js";
import { game } from "./game.js";
import { RankingColumn } from "./games/ranking-column.js";
import { GamesColumn } from "./menu/games-column.js";
import { TodaysGameButton } from "./play/todays-game-button.js";
import { followSettings } from "./settings/follow-settings.js";
import { askToKeepStorage } from "./settings/keep-storage.js";
import { followThemeColour } from "./settings/theme-colour.js";
import { followLocale, useWords } from "./state/language.js";
import { useIsWide } from "./state/screen-width.js";
import { guardAgainstDoubleClicks, keepTapsAfterSwipes } from "./ui/pointer-guards.js";
import { followPanelsInHistory, whenHistoryRests } from "./ui/panel-history.js";
import { OpenPanels } from "./ui/panel.js";
import type { Words } from "./words.js";

export { openMenu } from "./menu/menu-panel.js";
export { reviewOwnGame } from "./replay/open-replay.js";
export { shareOwnGame } from "./share/share-own-game.js";

document.head.append(Object.assign(document.createElement("style"), { textContent: css }));

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const [left, right] = [find("#games"), find("#ranking")];

/** index.html has these in English, for the moment before any script runs. */
function translatePage(words: Words): void {
  document.documentElement.lang = words.language;
  document.documentElement.dir = words.text("textDirection");
  document.title = find("h1").textContent = words.text("title");
  find("meta[name=description]").setAttribute("content", words.text("description"));
  find("#menu span").textContent = words.text("menu");
  find("#review").textContent = words.text("review");
  find("#share").textContent = find("#share-win").textContent = words.text("share");
  left.setAttribute("aria-label", words.text("gamesColumn"));
  right.setAttribute("aria-label", words.text("rankingColumn"));
}

function App(): VNode {
  const words = useWords();
  const isWide = useIsWide();
  useLayoutEffect(() => translatePage(words), [words]);
  return (
    <>
      {isWide && createPortal(<GamesColumn />, left)}
      {isWide && createPortal(<RankingColumn />, right)}
      <TodaysGameButton />
      <ChallengeSlots />
      <OpenPanels />
    </>
  );
}

acceptDroppedFiles();
followChallenge();
followSettings();
followThemeColour();
followPanelsInHistory();
guardAgainstDoubleClicks();
keepTapsAfterSwipes(find("main"));
game.addEventListener("game-over", askToKeepStorage);
// Autoplay must not run on into another size's saved game.
for (const column of [left, right])
  column.addEventListener("click", () => game.removeAttribute("autoplay"), true);

void followLocale().then(() => {
  render(<App />, document.body.appendChild(document.createElement("div")));
  whenHistoryRests(followAddress);
});
