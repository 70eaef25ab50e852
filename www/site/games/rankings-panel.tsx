// Choosing which ranking to see. The game on the board stays as it is.
import type { VNode } from "preact";
import { SPRINT, areSameRules, isUsual } from "../rules.js";
import { SizeButtons } from "../play/size-buttons.js";
import { game } from "../game.js";
import { useWords } from "../state/language.js";
import { showRanking } from "../state/library-data.js";
import type { Ranked } from "../state/ranked-games.js";
import { Button } from "../ui/button.js";
import { Panel, useClosePanel } from "../ui/panel.js";

export function RankingsPanel({ shown }: { shown: Ranked }): VNode {
  const [words, close] = [useWords(), useClosePanel()];
  const rules = typeof shown === "string" ? undefined : shown;
  function choose(ranked: Ranked): void {
    showRanking(ranked);
    close();
  }
  return (
    <Panel title={words.text("otherRankings")}>
      <SizeButtons
        chosen={rules && isUsual(rules) ? rules.size : undefined}
        onChoose={(size) => choose({ size, goal: game.usualGoal(size) })}
      />
      <div class="actions">
        <Button aria-pressed={shown === "daily"} action={() => choose("daily")}>
          {words.text("dailyGame")}
        </Button>
        <Button
          aria-pressed={rules !== undefined && areSameRules(rules, SPRINT)}
          action={() => choose(SPRINT)}
        >
          {words.text("sprint")}
        </Button>
        <Button aria-pressed={shown === "challenge"} action={() => choose("challenge")}>
          {words.text("challenge")}
        </Button>
      </div>
    </Panel>
  );
}
