// A visit opens the cached release, which may be too old for a link, a file or a save.
import { whenHistoryRests } from "./ui/panel-history.js";
import { panelCount, watchPanels } from "./ui/panel-stack.js";

/** Whether this error says that a newer release wrote the text. */
export function needsNewRelease(error: unknown): boolean {
  const { code, cause } = Object(error) as { code?: string; cause?: unknown };
  if (code === "newer" || code === "backup-newer") return true;
  return cause !== undefined && needsNewRelease(cause);
}

/** Resolves once the server's release has taken over the cache, or has failed to. */
async function updateWorker(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
  while (worker && worker.state !== "activated" && worker.state !== "redundant")
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
}

const firstScriptOf = (html: string): string | undefined => /assets\/index-[\w-]+/.exec(html)?.[0];

/**
 * Fetches the server's release, and tells whether a reload would now open another than this one.
 * After that reload it would not, so reloads cannot loop.
 */
export async function fetchNewRelease(): Promise<boolean> {
  try {
    await updateWorker();
    const page = await fetch(location.href, { cache: "no-cache" });
    const next = firstScriptOf(await page.text());
    return next !== undefined && next !== firstScriptOf(document.head.outerHTML);
  } catch {
    // Offline, the error that led here is all there is to say.
    return false;
  }
}

/** If there is a new release, the page reloads as soon as no panel is open. The game is saved. */
export async function moveToNewRelease(): Promise<void> {
  if (!(await fetchNewRelease())) return;
  const reloadIfFree = (): void => {
    if (panelCount() === 0) location.reload();
  };
  // One panel may be making way for another, and a closed one has a history entry to leave.
  watchPanels(() => whenHistoryRests(reloadIfFree));
}
