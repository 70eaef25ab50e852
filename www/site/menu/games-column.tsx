// What to play, and the player's games.
import type { VNode } from "preact";
import { GameLists } from "../games/game-lists.js";
import { withPanels } from "../load-panels.js";
import { SizeChooser } from "../play/size-chooser.js";
import { useWords } from "../state/language.js";
import { DAILY, PAST_DAYS, SPRINT } from "./kinds-of-game.js";
import { MenuItems, type Item } from "./menu-items.js";

const KINDS_OF_GAME: Item[] = [
  { ...DAILY, game: () => withPanels((panels) => panels.openDaily()) },
  SPRINT,
  { ...PAST_DAYS, game: () => withPanels((panels) => panels.openPastDays()) },
];

export function GamesColumn(): VNode {
  return (
    <>
      <h2>{useWords().text("playHeading")}</h2>
      <MenuItems items={KINDS_OF_GAME} />
      <SizeChooser />
      <GameLists />
    </>
  );
}
