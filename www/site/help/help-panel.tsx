import type { VNode } from "preact";
import { game } from "../game.js";
import { openLessons } from "../lessons/open-lessons.js";
import { useWords } from "../state/language.js";
import { Button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { Panel } from "../ui/panel.js";
import { Table } from "../ui/table.js";

const COMMANDS = [
  "move",
  "undo",
  "redo",
  "hint",
  "newGame",
  "playAgain",
  "showBoard",
  "readScore",
  "readRow",
  "readSquare",
] as const;

export function HelpPanel(): VNode {
  const words = useWords();
  return (
    <Panel title={words.text("howToPlay")}>
      <div class="merge-example" aria-hidden="true">
        <b>2</b>
        <b>2</b>
        <Icon name="forward" />
        <b class="sum">4</b>
      </div>
      <p>{words.text("helpMoves")}</p>
      <p>{words.text("helpGoal", { tile: String(game.rules.goal) })}</p>
      <p>{words.text("helpCoach")}</p>
      <div class="actions">
        <Button action={openLessons}>{words.text("lessonsOffer")}</Button>
      </div>
      <h3>{words.text("keysTable")}</h3>
      <Table
        label={words.text("keysTable")}
        headings={[words.text("commandHeading"), words.text("keysHeading")]}
        rows={COMMANDS.map((name) => [words.text(`command.${name}`), words.text(`keys.${name}`)])}
      />
    </Panel>
  );
}
