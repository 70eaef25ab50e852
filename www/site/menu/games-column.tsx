// What to play, the tools, and the player's games.
import type { VNode } from "preact";
import { EditorPanel } from "../editor/editor-panel.js";
import { chooseFile } from "../files/open-file.js";
import { FollowPanel } from "../follow/follow-panel.js";
import { game } from "../game.js";
import { GameLists } from "../games/game-lists.js";
import { HelpPanel } from "../help/help-panel.js";
import { GameChooser } from "../play/game-chooser.js";
import { openReplay, reviewOwnGame } from "../replay/open-replay.js";
import { DataPanel } from "../settings/data-panel.js";
import { SettingsPanel } from "../settings/settings-panel.js";
import { openShare } from "../share/share-panel.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { closeAllPanels, openPanel } from "../ui/panel-stack.js";
import type { WordName } from "../words.js";

/** Following starts from a position, so without one the editor comes first. */
function follow(): void {
  if (!game.canFollow || game.over) return openPanel(<EditorPanel />);
  closeAllPanels();
  openPanel(<FollowPanel />);
}

const TOOLS: { name: WordName; action: () => unknown; class?: string }[] = [
  { name: "share", action: () => openShare(game, game) },
  { name: "replay", action: () => openReplay(game.record) },
  { name: "review", action: reviewOwnGame },
  { name: "follow", action: follow, class: "needs-hints" },
  { name: "setUp", action: () => openPanel(<EditorPanel />) },
  { name: "openFile", action: chooseFile },
  { name: "settings", action: () => openPanel(<SettingsPanel />) },
  { name: "yourData", action: () => openPanel(<DataPanel />) },
  { name: "howToPlay", action: () => openPanel(<HelpPanel />) },
];

export function GamesColumn(): VNode {
  const words = useWords();
  return (
    <>
      <h2>{words.text("playHeading")}</h2>
      <GameChooser />
      <div class="tools">
        {TOOLS.map(({ name, ...button }) => (
          <Button {...button}>{words.text(name)}</Button>
        ))}
      </div>
      <GameLists />
    </>
  );
}
