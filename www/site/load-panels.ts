// Loading panels.ts, which an ordinary game does without.
import { onDemand } from "./on-demand.js";

/** Not a `lazyImport`: the screens import its file too, and so it cannot be given a new address. */
export const importPanels = (): Promise<typeof import("./panels.js")> => import("./panels.js");

export const withPanels = onDemand(importPanels);
