// What the menu offers. The groups, and the items in each, are in order of use.
import { chooseFile } from "../files/open-file.js";
import { GamesPanel, RankingPanel } from "../games/games-panels.js";
import { HelpPanel } from "../help/help-panel.js";
import { WarningsPanel } from "../lessons/warnings-panels.js";
import { openDaily, openPastDays } from "../play/daily.js";
import { SizePanel } from "../play/size-chooser.js";
import { watchCoach } from "../play/watch-coach.js";
import { reviewOwnGame } from "../replay/open-replay.js";
import { DataPanel } from "../settings/data-panel.js";
import { SettingsPanel } from "../settings/settings-panel.js";
import { openPanel } from "../ui/panel-stack.js";
import type { WordName } from "../words.js";
import { DAILY, PAST_DAYS, SPRINT } from "./kinds-of-game.js";
import type { Item } from "./menu-items.js";

const PLAY: Item[] = [
  { ...DAILY, game: openDaily },
  SPRINT,
  { name: "chooseSize", icon: "grid", action: () => openPanel(<SizePanel />) },
  { ...PAST_DAYS, game: openPastDays },
];

const LEARN: Item[] = [
  { name: "howToPlay", icon: "question", action: () => openPanel(<HelpPanel />) },
  { name: "lessons", icon: "book", screen: (screens) => screens.openLessons() },
  { name: "endgames", icon: "flag", screen: (screens) => screens.openEndgames() },
  { name: "reviewGame", icon: "magnifier", screen: reviewOwnGame },
  { name: "yourMistakes", icon: "target", screen: (screens) => screens.practiseOwnMistakes() },
  {
    name: "setting.warn",
    icon: "warning",
    action: () => openPanel(<WarningsPanel />),
    class: "needs-hints",
  },
  { name: "watchCoach", icon: "eye", action: watchCoach, class: "needs-hints" },
  { name: "editorTitle", icon: "pencil", screen: (screens) => screens.openEditor() },
  {
    name: "followTitle",
    icon: "devices",
    screen: (screens) => screens.openFollow(),
    class: "needs-hints",
  },
];

const GAMES: Item[] = [
  { name: "yourGames", icon: "list", action: () => openPanel(<GamesPanel />) },
  { name: "rankingColumn", icon: "trophy", action: () => openPanel(<RankingPanel />) },
  { name: "openFile", icon: "folder", action: chooseFile },
];

const SETTINGS: Item[] = [
  { name: "settings", icon: "sliders", action: () => openPanel(<SettingsPanel />) },
  { name: "yourData", icon: "box", action: () => openPanel(<DataPanel />) },
];

export const GROUPS: { title: WordName; items: Item[] }[] = [
  { title: "playHeading", items: PLAY },
  { title: "learnHeading", items: LEARN },
  { title: "gamesColumn", items: GAMES },
  { title: "settings", items: SETTINGS },
];
