// Each open panel has an entry in the browser's history, so that Back closes it.
import { goBackTo, panelCount, watchPanels } from "./panel-stack.js";

/** Whether our own step back is under way. The browser takes it later. */
let isTravelling = false;
const waiting: (() => void)[] = [];

const entryDepth = (): number => (history.state as { panels?: number } | null)?.panels ?? 0;

function matchHistory(): void {
  if (isTravelling) return;
  const [depth, count] = [entryDepth(), panelCount()];
  if (depth > count) {
    isTravelling = true;
    return history.go(count - depth);
  }
  for (const action of waiting.splice(0)) action();
  for (let panels = depth + 1; panels <= count; panels++) history.pushState({ panels }, "");
}

/** Runs an action on the address once the entries of closed panels have been left. */
export function whenHistoryRests(action: () => void): void {
  waiting.push(action);
  queueMicrotask(matchHistory);
}

export function followPanelsInHistory(): void {
  // A panel that replaces another takes over its entry.
  watchPanels(() => queueMicrotask(matchHistory));
  addEventListener("popstate", () => {
    if (!isTravelling) goBackTo(entryDepth());
    isTravelling = false;
    matchHistory();
  });
  // A reload keeps the entries, and none of the panels.
  matchHistory();
}
