import type { VNode } from "preact";
import { game } from "../game.js";
import { useWords } from "../state/language.js";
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

export function KeysTable(): VNode {
  const words = useWords();
  const shown = COMMANDS.filter((name) => !game.strict || !["undo", "redo", "hint"].includes(name));
  return (
    <>
      <h3>{words.text("keysTable")}</h3>
      <Table
        label={words.text("keysTable")}
        headings={[words.text("commandHeading"), words.text("keysHeading")]}
        rows={shown.map((name) => [words.text(`command.${name}`), words.text(`keys.${name}`)])}
      />
    </>
  );
}
