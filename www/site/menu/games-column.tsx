// What to play, and the player's games.
import type { VNode } from "preact";
import { GameLists } from "../games/game-lists.js";
import { SizeChooser } from "../play/size-chooser.js";
import { useWords } from "../state/language.js";
import { DAILY, PAST_DAYS, SPRINT } from "./kinds-of-game.js";
import { MenuItems } from "./menu-items.js";

export function GamesColumn(): VNode {
  return (
    <>
      <h2>{useWords().text("playHeading")}</h2>
      <MenuItems items={[DAILY, SPRINT, PAST_DAYS]} />
      <SizeChooser />
      <GameLists />
    </>
  );
}
