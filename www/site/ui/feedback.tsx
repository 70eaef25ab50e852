// Telling the player what happened, and what failed.
import { moveToNewRelease, needsNewRelease } from "../new-release.js";
import { currentWords } from "../state/language.js";
import type { WordName } from "../words.js";
import { openPanel, setStatus } from "./panel-stack.js";
import { Panel } from "./panel.js";

/** Says something in the open panel or, if there is none, in a new one with this title. */
export function showMessage(message: string, title: WordName = "title"): void {
  if (setStatus(message)) return;
  openPanel(
    <Panel title={currentWords().text(title)}>
      <p role="alert">{message}</p>
    </Panel>,
  );
}

export function showError(error: unknown): void {
  showMessage(currentWords().error(error), "failure");
  if (needsNewRelease(error)) void moveToNewRelease();
}

/** Runs an action, and shows its failure, whether that comes now or later. */
export function attempt(action: () => unknown): void {
  new Promise((resolve) => resolve(action())).catch(showError);
}
