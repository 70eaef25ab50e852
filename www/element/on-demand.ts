// What needs the engine's wasm, and so loads with it. The first tile needs none of it.
import { rawCarryOverOriginal } from "#engine";

export { start } from "#engine";
export { toRecord } from "../engine/text.js";

export const carryOverOriginal = (storageKey: string): void => rawCarryOverOriginal(storageKey);
