import { useEffect } from "preact/hooks";

/** Keeps the screen awake while `isOn`. The browser lets go when the page is hidden, and may refuse. */
export function useWakeLock(isOn: boolean): void {
  useEffect(() => {
    if (!isOn) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      // A page on plain HTTP has no `wakeLock`.
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, [isOn]);
}
