import type { VNode } from "preact";
import { useWords } from "../state/language.js";
import { Panel } from "../ui/panel.js";
import { Table } from "../ui/table.js";

const COMMANDS = ["move", "undo", "redo", "hint", "newGame", "readRow", "readSquare"] as const;

export function HelpPanel(): VNode {
  const words = useWords();
  return (
    <Panel title={words.text("howToPlay")}>
      <p>{words.text("helpMoves")}</p>
      <p>{words.text("helpGoal")}</p>
      <p>{words.text("helpCoach")}</p>
      <Table
        label={words.text("keysTable")}
        headings={[words.text("commandHeading"), words.text("keysHeading")]}
        rows={COMMANDS.map((name) => [words.text(`command.${name}`), words.text(`keys.${name}`)])}
      />
    </Panel>
  );
}
