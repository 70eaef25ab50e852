import { rawCarryOverOriginal, startNow } from "#engine";

export function carryOverOriginal(storageKey: string): void {
  startNow();
  rawCarryOverOriginal(storageKey);
}
