// What the menu offers, in order of use.
import { chooseFile } from "../files/open-file.js";
import { GamesPanel, RankingPanel, StatisticsPanel } from "../games/games-panels.js";
import { HelpPanel } from "../help/help-panel.js";
import type { Work } from "../load-screens.js";
import { openDaily, openPastDays } from "../play/daily.js";
import { SizePanel } from "../play/size-chooser.js";
import { openSprint } from "../play/sprint.js";
import { watchCoach } from "../play/watch-coach.js";
import { reviewOwnGame } from "../replay/open-replay.js";
import { DataPanel } from "../settings/data-panel.js";
import { SettingsPanel } from "../settings/settings-panel.js";
import type { IconName } from "../ui/icon.js";
import { openPanel } from "../ui/panel-stack.js";
import type { WordName } from "../words.js";

/** A `screen` needs the later screens. A `game` closes the menu itself, once it has been found. */
export type Item = { name: WordName; icon: IconName; class?: string } & (
  { action: () => unknown } | { screen: Work } | { game: () => unknown } | { items: Item[] }
);

const LEARN: Item[] = [
  { name: "lessons", icon: "book", screen: (screens) => screens.openLessons() },
  { name: "endgames", icon: "flag", screen: (screens) => screens.openEndgames() },
  { name: "reviewGame", icon: "magnifier", screen: reviewOwnGame },
  { name: "yourMistakes", icon: "target", screen: (screens) => screens.practiseOwnMistakes() },
  { name: "watchCoach", icon: "eye", action: watchCoach, class: "needs-hints" },
  { name: "editorTitle", icon: "pencil", screen: (screens) => screens.openSetUp() },
];

const GAMES: Item[] = [
  { name: "yourGames", icon: "list", action: () => openPanel(<GamesPanel />) },
  { name: "rankingColumn", icon: "trophy", action: () => openPanel(<RankingPanel />) },
  { name: "statistics", icon: "chart", action: () => openPanel(<StatisticsPanel />) },
  { name: "pastDays", icon: "history", game: openPastDays },
  { name: "openFile", icon: "folder", action: chooseFile },
];

export const MENU: Item[] = [
  { name: "dailyGame", icon: "calendar", game: openDaily },
  { name: "sprintButton", icon: "stopwatch", game: openSprint },
  { name: "chooseSize", icon: "grid", action: () => openPanel(<SizePanel />) },
  { name: "howToPlay", icon: "question", action: () => openPanel(<HelpPanel />) },
  { name: "learnHeading", icon: "book", items: LEARN },
  { name: "gamesColumn", icon: "trophy", items: GAMES },
  { name: "settings", icon: "sliders", action: () => openPanel(<SettingsPanel />) },
  { name: "yourData", icon: "box", action: () => openPanel(<DataPanel />) },
];
