import { rawCarryOverOriginal } from "#engine";

export function carryOverOriginal(storageKey: string): void {
  rawCarryOverOriginal(storageKey);
}
