// The two ways to warnings under Learn: their own switch, and the game that ends the lessons.
import type { VNode } from "preact";
import { game } from "../game.js";
import { changeSetting } from "../settings/saved-settings.js";
import { SettingControl } from "../settings/settings-panel.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Field } from "../ui/fields.js";
import { closeAllPanels } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";

export function WarningsPanel(): VNode {
  const words = useWords();
  return (
    <Panel title={words.text("setting.warn")}>
      <p>{words.text("warningsAbout")}</p>
      <p class="note">{words.text("warningsCost")}</p>
      <Field label={words.text("warnMe")}>
        <SettingControl attribute="warn" values="switch" />
      </Field>
    </Panel>
  );
}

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
