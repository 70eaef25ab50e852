const RESTORED_KEY = /^game-2048:(setting|lesson):/;

/** An import writes settings and lessons to storage, of which the browser tells only the other tabs. */
export function announceRestored(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (RESTORED_KEY.test(key)) dispatchEvent(new StorageEvent("storage", { key }));
  } catch {
    // Blocked storage has had nothing restored.
  }
}
