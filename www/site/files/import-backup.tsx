// Merging a backup in: its progress, then what it added and what it left out.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { game } from "../game.js";
import { askToKeepStorage } from "../keeping/keep-storage.js";
import { moveToNewRelease, needsNewRelease } from "../new-release.js";
import { useWords } from "../state/language.js";
import { libraryChanged } from "../state/library.js";
import { Button } from "../ui/button.js";
import { openPanel } from "../ui/panel-stack.js";
import { Panel, useClosePanel } from "../ui/panel.js";
import { ProgressBar } from "../ui/progress-bar.js";
import { LeftOut } from "./left-out.js";
import { announceRestored } from "./restored-keys.js";

interface Imported {
  status: "done";
  added: number;
  skipped: Error[];
  partial: boolean;
}

type ImportState =
  { status: "running"; done: number } | { status: "failed"; error: unknown } | Imported;

class BackupImport {
  readonly state = signal<ImportState>({ status: "running", done: 0 });
  isShown = false;

  constructor(readonly text: string) {}

  show(): void {
    if (!this.isShown) openPanel(<ImportPanel task={this} />);
    this.isShown = true;
  }

  async run(partial: boolean): Promise<void> {
    const skipped: Error[] = [];
    const onProgress = (done: number): void =>
      void (this.state.value = { status: "running", done });
    try {
      const onSkipped = (error: Error): void => void skipped.push(error);
      const added = await game.library.import(this.text, { onProgress, onSkipped, partial });
      this.state.value = { status: "done", added, skipped, partial };
      if (added > 0) askToKeepStorage();
      if (skipped.some(needsNewRelease)) void moveToNewRelease();
    } catch (error) {
      this.state.value = { status: "failed", error };
      if (needsNewRelease(error)) void moveToNewRelease();
    }
    // One that failed may have stored some games first.
    libraryChanged();
    announceRestored();
    // Closing the panel does not stop the import, and must not hide how it ended.
    this.show();
  }
}

function Outcome({ added, skipped, partial }: Imported): VNode {
  const words = useWords();
  const wasKnown = added === 0 && skipped.length === 0 && !partial;
  return (
    <>
      <p role="alert">{words.text(wasKnown ? "backupKnown" : "backupAdded", { count: added })}</p>
      {skipped.length > 0 && (
        <>
          <p role="alert">{words.text("linesLeftOut", { count: skipped.length })}</p>
          <LeftOut errors={skipped} />
        </>
      )}
    </>
  );
}

function Refusal({ error, text }: { error: unknown; text: string }): VNode {
  const words = useWords();
  const close = useClosePanel();
  const importRest = (): Promise<void> => {
    // In a new panel, since this one's focused button is about to go.
    close();
    return importBackup(text, true);
  };
  return (
    <>
      <p role="alert">{words.error(error)}</p>
      {(error as { code?: string }).code === "backup-cut" && (
        <div class="actions">
          <Button action={close}>{words.text("cancel")}</Button>
          <Button class="primary" action={importRest}>
            {words.text("importPartial")}
          </Button>
        </div>
      )}
    </>
  );
}

function ImportPanel({ task }: { task: BackupImport }): VNode {
  const state = task.state.value;
  useLayoutEffect(() => () => void (task.isShown = false), []);
  return (
    <Panel title={useWords().text("backup")}>
      {state.status === "running" && <ProgressBar stage="import" done={state.done} />}
      {state.status === "failed" && <Refusal error={state.error} text={task.text} />}
      {state.status === "done" && <Outcome {...state} />}
    </Panel>
  );
}

/** With `partial`, it takes what is there of a backup that was cut short. */
export function importBackup(text: string, partial = false): Promise<void> {
  const task = new BackupImport(text);
  task.show();
  return task.run(partial);
}
