import type { VNode } from "preact";
import { game } from "../game.js";
import { openLessons } from "../lessons/open-lessons.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Panel } from "../ui/panel.js";
import { ExampleTile } from "./example-tile.js";
import { KeysTable } from "./keys-table.js";

export function HelpPanel(): VNode {
  const words = useWords();
  const swipes = matchMedia("(pointer: coarse)").matches;
  // A page cannot see a keyboard, but a tablet with a trackpad has one.
  const hasKeys = !swipes || matchMedia("(any-pointer: fine)").matches;
  return (
    <Panel title={words.text("howToPlay")}>
      <div class="merge-example" translate={false} aria-hidden="true">
        <ExampleTile value={2} />
        <ExampleTile value={2} />
        <Icon name="forward" />
        <ExampleTile value={4} />
      </div>
      <p>
        {words.sentences([words.text(swipes ? "helpSwipe" : "helpArrows"), words.text("helpJoin")])}
      </p>
      <p>{words.text("helpGoal", { tile: String(game.rules.goal) })}</p>
      <p>{words.text("helpEnd")}</p>
      <div class="actions">
        <Button class="primary" action={openLessons}>
          {words.text("lessonsOffer")}
        </Button>
      </div>
      <h3 class="needs-hints">{words.label("hint")}</h3>
      <p class="needs-hints">{words.text("helpCoach")}</p>
      <h3>{words.label("newGame")}</h3>
      <p>{words.text("helpNewGame", { button: words.label("takeBack") })}</p>
      <h3>{words.text("sprint")}</h3>
      <p>{words.text("helpSprint")}</p>
      {hasKeys && <KeysTable />}
    </Panel>
  );
}
