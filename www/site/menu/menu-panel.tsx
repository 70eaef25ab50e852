// Everything beyond the first screen.
import type { VNode } from "preact";
import { withScreens } from "../load-screens.js";
import { DailyMark } from "../play/daily-mark.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import type { WordName } from "../words.js";
import { MENU, type Item } from "./items.js";

/** What an item opens takes the menu's place, so that one tap leads back to the game. */
function choose(item: Item): unknown {
  if ("items" in item) return openPanel(<ListPanel {...item} />);
  if ("game" in item) return item.game();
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

function ListPanel({ name, items }: { name: WordName; items: Item[] }): VNode {
  const words = useWords();
  return (
    <Panel class="menu" title={words.text(name)}>
      <div class="menu-items">
        {items.map((item) => (
          <Button class={item.class} action={() => choose(item)}>
            <Icon name={item.icon} />
            {words.text(item.name)}
            {item.name === "dailyGame" && <DailyMark />}
            {"items" in item && <Icon name="forward" />}
          </Button>
        ))}
      </div>
    </Panel>
  );
}

/** A component of its own, or a list would replace it, and Back would not return to it. */
const MenuPanel = (): VNode => <ListPanel name="menu" items={MENU} />;

export const openMenu = (): void => openPanel(<MenuPanel />);
