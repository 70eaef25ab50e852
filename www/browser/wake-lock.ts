/** Until `signal` aborts. The browser lets go whenever the page is hidden, and may refuse. */
export function keepScreenAwake(signal: AbortSignal): void {
  const request = async (): Promise<void> => {
    const lock = await navigator.wakeLock.request("screen");
    if (signal.aborted) await lock.release();
    else signal.addEventListener("abort", () => void lock.release());
  };
  const tryRequest = (): void => void request().catch(() => {});
  document.addEventListener("visibilitychange", tryRequest, { signal });
  tryRequest();
}
