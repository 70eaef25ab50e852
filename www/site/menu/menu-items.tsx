import type { Kind } from "game-2048-element/lazy";
import type { VNode } from "preact";
import { game } from "../game.js";
import { withScreens, type Work } from "../load-screens.js";
import { useGameState } from "../state/game-state.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Icon, type IconName } from "../ui/icon.js";
import { closeAllPanels } from "../ui/panel-stack.js";
import type { WordName } from "../words.js";

export interface Look {
  name: WordName;
  icon: IconName;
  class?: string;
  /** It is marked while a game of this kind is on the board. */
  kind?: Kind;
}

/** A `screen` needs the later screens. A `game` closes the menu itself, once it has been found. */
export type Item = Look & ({ action: () => unknown } | { screen: Work } | { game: () => unknown });

/** What an item opens takes the menu's place, so that one tap leads back to the game. */
function choose(item: Item): unknown {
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

export function MenuItems({ items }: { items: Item[] }): VNode {
  const words = useWords();
  const kind = useGameState(game, ({ kind }) => kind);
  return (
    <div class="menu-items">
      {items.map((item) => (
        <Button
          class={item.class}
          aria-pressed={item.kind && item.kind === kind}
          action={() => choose(item)}
        >
          <Icon name={item.icon} />
          {words.text(item.name)}
        </Button>
      ))}
    </div>
  );
}
