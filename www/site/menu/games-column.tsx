// What to play, and the player's games.
import type { VNode } from "preact";
import { GameLists } from "../games/game-lists.js";
import { SizeChooser } from "../play/size-chooser.js";
import { useWords } from "../state/language.js";
import { KINDS_OF_GAME } from "./items.js";
import { MenuItems } from "./menu-items.js";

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
