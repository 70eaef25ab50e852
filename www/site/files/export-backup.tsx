import type { VNode } from "preact";
import { game } from "../game.js";
import { today } from "../play/today.js";
import { useWords } from "../state/language.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel } from "../ui/panel.js";
import { LeftOut } from "./left-out.js";
import { saveFile } from "./save-file.js";

function IncompletePanel({ skipped }: { skipped: Error[] }): VNode {
  const words = useWords();
  return (
    <Panel title={words.text("backup")}>
      <p role="alert">{words.text("backupIncomplete")}</p>
      <LeftOut errors={skipped} />
    </Panel>
  );
}

export async function exportBackup(): Promise<void> {
  const skipped: Error[] = [];
  const text = await game.library.export({ onSkipped: (error) => skipped.push(error) });
  saveFile(`2048-backup-${today()}.txt`, text);
  if (skipped.length > 0) openPanel(<IncompletePanel skipped={skipped} />);
}
