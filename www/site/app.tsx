// Everything around the game: the side columns, the frame of the panels, links and dropped files.
import { createPortal, render, type VNode } from "preact";
import { addStyles } from "./add-styles.js";
import { followAddress } from "./address.js";
import css from "./app.scss?inline";
import { ChallengeSlots } from "./challenge/challenge-slots.js";
import { followChallenge } from "./challenge/challenge.js";
import { acceptDroppedFiles } from "./files/dropped-files.js";
import { game } from "./game.js";
import { GameLists } from "./games/game-lists.js";
import { RankingColumn } from "./games/top-scores.js";
import { FrameNotice } from "./keeping/frame-notice.js";
import { keepStorageAfterPlay } from "./keeping/keep-storage.js";
import { withPanels } from "./load-panels.js";
import { noteLayout } from "./note-layout.js";
import { keepOffline } from "./offline.js";
import { Offer } from "./offers.js";
import { languageLoaded } from "./page-words.js";
import { DailyMark } from "./play/daily-mark.js";
import { keepWinCardForFirst } from "./play/first-win.js";
import { followSettings } from "./settings/follow-settings.js";
import { followThemeColour } from "./settings/theme-colour.js";
import { isWide } from "./state/screen-width.js";
import { attempt } from "./ui/feedback.js";
import { giveKeysBackToGame } from "./ui/give-back-keys.js";
import { guardAgainstDoubleClicks, keepTapsAfterSwipes } from "./ui/pointer-guards.js";
import { followPanelsInHistory, whenHistoryRests } from "./ui/panel-history.js";
import { OpenPanels } from "./ui/panel.js";

export { loadForLink } from "./address.js";
export { handleProblem } from "./problems.js";
export { reviewOwnGame } from "./replay/open-replay.js";

export const openMenu = (): void => attempt(() => withPanels((panels) => panels.openMenu()));
export const shareOwnGame = (): void =>
  attempt(() => withPanels((panels) => panels.shareOwnGame()));

addStyles(css);

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const [left, right] = [find("#games"), find("#ranking")];

function App(): VNode {
  return (
    <>
      {isWide.value && createPortal(<GameLists />, left)}
      {isWide.value && createPortal(<RankingColumn />, right)}
      <DailyMark button={find("#menu")} />
      <ChallengeSlots />
      <Offer id="lessons-offer" />
      <Offer id="keep-offer" />
      <FrameNotice />
      <OpenPanels />
    </>
  );
}

let isStarted = false;

/** Call this once the game is up, and before any export but `loadForLink`. */
export function start(): void {
  if (isStarted) return;
  isStarted = true;

  acceptDroppedFiles();
  followChallenge();
  followSettings();
  followThemeColour();
  noteLayout();
  followPanelsInHistory();
  guardAgainstDoubleClicks();
  giveKeysBackToGame();
  keepTapsAfterSwipes(find("main"));
  keepStorageAfterPlay();
  keepWinCardForFirst();
  // Autoplay must not run on into another saved game.
  for (const column of [left, right])
    column.addEventListener("click", () => game.removeAttribute("autoplay"), true);
  // Filling the cache must not hold up what the columns are downloading.
  if (import.meta.env.PROD) setTimeout(() => void keepOffline().catch(() => {}), 300);

  void languageLoaded.then(() => {
    render(<App />, document.body.appendChild(document.createElement("div")));
    whenHistoryRests(followAddress);
  });
}
