// The lessons end in a game with warnings.
import type { VNode } from "preact";
import { game } from "../game.js";
import { changeSetting } from "../settings/saved-settings.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { closeAllPanels } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";

function playWithWarnings(): void {
  // Strict would override them.
  changeSetting("strict", null);
  changeSetting("warn", "");
  game.newGame({ size: 4 });
  closeAllPanels();
}

export function GameWithWarningsPanel(): VNode {
  const words = useWords();
  return (
    <Panel title={words.text("lessonsEndTitle")}>
      <p class="lead">{words.text("thePlan")}</p>
      <p>{words.text("warningsAbout")}</p>
      <p class="note">{words.text("warningsCost")}</p>
      {game.strict && <p class="note">{words.text("strictOff")}</p>}
      <div class="actions">
        <Button class="primary" action={playWithWarnings}>
          {words.text("playWithWarnings")}
        </Button>
      </div>
    </Panel>
  );
}
