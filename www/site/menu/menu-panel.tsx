// Everything beyond the first screen, in four groups.
import type { VNode } from "preact";
import { chooseFile } from "../files/open-file.js";
import { GamesPanel, RankingPanel } from "../games/games-panels.js";
import { HelpPanel } from "../help/help-panel.js";
import { WarningsPanel } from "../lessons/warnings-panels.js";
import { withScreens, type Work } from "../load-screens.js";
import { GameChooser } from "../play/game-chooser.js";
import { watchCoach } from "../play/watch-coach.js";
import { reviewOwnGame } from "../replay/open-replay.js";
import { DataPanel } from "../settings/data-panel.js";
import { SettingsPanel } from "../settings/settings-panel.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Icon, type IconName } from "../ui/icon.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import type { WordName } from "../words.js";

/** A `screen` is an action that needs the later screens. */
type Item = { name: WordName; icon: IconName; class?: string } & (
  { action: () => unknown } | { screen: Work }
);

const GAMES: Item[] = [
  { name: "yourGames", icon: "list", action: () => openPanel(<GamesPanel />) },
  { name: "rankingColumn", icon: "trophy", action: () => openPanel(<RankingPanel />) },
  { name: "openFile", icon: "folder", action: chooseFile },
];

const LEARN: Item[] = [
  { name: "howToPlay", icon: "question", action: () => openPanel(<HelpPanel />) },
  { name: "lessons", icon: "book", screen: (screens) => screens.openLessons() },
  {
    name: "setting.warn",
    icon: "warning",
    action: () => openPanel(<WarningsPanel />),
    class: "needs-hints",
  },
  { name: "reviewGame", icon: "magnifier", screen: reviewOwnGame },
  { name: "yourMistakes", icon: "target", screen: (screens) => screens.practiseOwnMistakes() },
  { name: "watchCoach", icon: "eye", action: watchCoach, class: "needs-hints" },
  { name: "editorTitle", icon: "pencil", screen: (screens) => screens.openEditor() },
  {
    name: "followTitle",
    icon: "devices",
    screen: (screens) => screens.openFollow(),
    class: "needs-hints",
  },
];

const SETTINGS: Item[] = [
  { name: "settings", icon: "sliders", action: () => openPanel(<SettingsPanel />) },
  { name: "yourData", icon: "box", action: () => openPanel(<DataPanel />) },
];

/** What an item opens takes the menu's place, so that one tap leads back to the game. */
function choose(item: Item): unknown {
  if ("action" in item) {
    closeAllPanels();
    return item.action();
  }
  // The menu stays during a download, so that keys and Back do not reach what is behind it.
  return withScreens((screens) => {
    closeAllPanels();
    return item.screen(screens);
  });
}

function Group(props: { title: WordName; items: Item[]; cards?: boolean }): VNode {
  const words = useWords();
  return (
    <section>
      <h3>{words.text(props.title)}</h3>
      <div class={props.cards ? "menu-items cards" : "menu-items"}>
        {props.items.map((item) => (
          <Button class={item.class} action={() => choose(item)}>
            <Icon name={item.icon} />
            {words.text(item.name)}
          </Button>
        ))}
      </div>
    </section>
  );
}

function MenuPanel(): VNode {
  const words = useWords();
  return (
    <Panel class="menu" title={words.text("menu")}>
      <div class="menu-groups">
        <section>
          <h3>{words.text("playHeading")}</h3>
          <GameChooser />
        </section>
        <Group title="gamesColumn" items={GAMES} cards />
        <Group title="learnHeading" items={LEARN} />
        <Group title="settings" items={SETTINGS} />
      </div>
    </Panel>
  );
}

export function openMenu(): void {
  openPanel(<MenuPanel />);
}
