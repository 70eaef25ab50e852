import { storedKeys } from "../stored-keys.js";
import { PREFIX } from "../stored.js";

/** An import writes settings and lessons to storage, of which the browser tells only the other tabs. */
export function announceRestored(): void {
  for (const key of ["setting:", "lesson:"].flatMap(storedKeys))
    dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
}
