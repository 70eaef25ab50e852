// What to play, and the player's games.
import type { VNode } from "preact";
import { GameLists } from "../games/game-lists.js";
import { GameChooser } from "../play/game-chooser.js";
import { useWords } from "../state/language.js";

export function GamesColumn(): VNode {
  return (
    <>
      <h2>{useWords().text("playHeading")}</h2>
      <GameChooser />
      <GameLists />
    </>
  );
}
